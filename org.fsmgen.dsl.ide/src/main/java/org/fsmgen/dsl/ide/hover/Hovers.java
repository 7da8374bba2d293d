package org.fsmgen.dsl.ide.hover;

import com.google.inject.Inject;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.xtext.ide.server.Document;
import org.eclipse.xtext.ide.server.hover.IHoverService;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.util.CancelIndicator;
import org.fsmgen.dsl.game.ActionDecl;
import org.fsmgen.dsl.game.AgentDecl;
import org.fsmgen.dsl.game.DeedDecl;
import org.fsmgen.dsl.game.EntersChange;
import org.fsmgen.dsl.game.Expr;
import org.fsmgen.dsl.game.GameFile;
import org.fsmgen.dsl.game.MayDecl;
import org.fsmgen.dsl.game.NumberDecl;
import org.fsmgen.dsl.game.PlayerDecl;
import org.fsmgen.dsl.game.RoadDecl;
import org.fsmgen.dsl.game.RoutineDecl;
import org.fsmgen.dsl.game.SaysChange;
import org.fsmgen.dsl.game.StageDecl;
import org.fsmgen.dsl.game.StateList;
import org.fsmgen.dsl.game.Symbol;
import org.fsmgen.dsl.ide.names.Mention;
import org.fsmgen.dsl.ide.names.Mentions;
import org.fsmgen.dsl.ide.proof.Proof;
import org.fsmgen.dsl.ide.proof.Proofs;
import org.fsmgen.dsl.ide.proof.StoredPicks;
import org.fsmgen.dsl.ide.text.Comments;
import org.fsmgen.dsl.ide.text.Source;
import org.fsmgen.dsl.ide.workspace.ClientUris;
import org.fsmgen.dsl.ide.workspace.Editor;
import org.fsmgen.dsl.ide.workspace.Ranges;
import org.fsmgen.dsl.resource.GameResource;
import org.fsmgen.dsl.resource.Positions;
import org.fsmgen.dsl.scoping.Symbols;
import org.fsmgen.dsl.syntax.Kind;
import org.fsmgen.dsl.validation.GameChecker;
import org.fsmgen.dsl.validation.GameChecker.CheckedGame;
import org.fsmgen.runtime.author.analysis.Findings;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.model.Declared;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.playtest.Names;
import org.fsmgen.runtime.table.Rows;
import org.jspecify.annotations.Nullable;

/** The hover over a name: its declaration, its comment, and what the game makes of it. */
public class Hovers implements IHoverService {
  private static final int MOST_STEPS = 20;

  @Inject private Mentions mentions;
  @Inject private Proofs proofs;
  @Inject private GameChecker checker;
  @Inject private Symbols symbols;
  @Inject private Editor editor;

  @Override
  public @Nullable Hover hover(
      Document document, XtextResource resource, HoverParams params, CancelIndicator cancel) {
    return mentions
        .at(resource, params.getPosition())
        .map(
            name -> new Hover(card(name.symbol(), (GameResource) resource).content(), name.range()))
        .orElseGet(() -> overALine((GameResource) resource, params));
  }

  /** A line without a name of its own is explained as a whole. */
  private @Nullable Hover overALine(GameResource resource, HoverParams params) {
    ILeafNode leaf =
        NodeModelUtils.findLeafNodeAtOffset(
            resource.getParseResult().getRootNode(),
            Ranges.offset(resource.text(), params.getPosition()));
    EObject line =
        leaf == null || leaf.isHidden() ? null : NodeModelUtils.findActualSemanticObjectFor(leaf);
    Optional<String> meaning = Optional.ofNullable(line).flatMap(Meanings::ofLine);
    if (line == null || meaning.isEmpty()) {
      return null;
    }
    Card card = new Card(editor.readsMarkdown());
    card.text(meaning.get());
    if (line instanceof DeedDecl deed) {
      doersIn(resource).ifPresent(doers -> doers.describe(deed, card));
    }
    return new Hover(card.content(), Ranges.of(Positions.of(line)));
  }

  /** A part's lines mean what its game makes of them. */
  private GameResource gameOf(GameResource resource) {
    List<GameResource> games = proofs.gamesOf(resource.getURI());
    return games.size() == 1 ? games.get(0) : resource;
  }

  /** Only a game without errors has them. */
  private Optional<Doers> doersIn(GameResource resource) {
    GameResource game = gameOf(resource);
    return proofs
        .of(game.getURI())
        .map(proof -> new Doers(proof.rows().game(), proof.picks()))
        .or(
            () ->
                checker
                    .checkEarly(game)
                    .rows()
                    .map(rows -> new Doers(rows.game(), StoredPicks.NONE)));
  }

  private Card card(Symbol symbol, GameResource resource) {
    Card card = new Card(editor.readsMarkdown());
    card.code(heading(symbol));
    card.text(Comments.about(symbol));
    card.text(Meanings.of(symbol));
    GameResource game = gameOf(resource);
    switch (Kind.of(symbol)) {
      case ITEM, FACT, COUNTER, FLAG, TRAIT, STAGE ->
          Dealings.describe(
              mentions.of(symbol),
              deed -> doersIn(game).filter(doers -> doers.includeThePlayer(deed)).isPresent(),
              card);
      case ABILITY -> {
        Dealings.name("Deeds", mentions.of(symbol), DeedDecl.class::isInstance, card);
        doersIn(game).ifPresent(doers -> doers.describe(symbol.getName(), card));
      }
      case PLACE -> {
        List<Mention> uses = mentions.of(symbol);
        Dealings.name(
            "Here at the start",
            uses,
            use -> use instanceof AgentDecl || use instanceof PlayerDecl,
            card);
        Dealings.name("Roads", uses, RoadDecl.class::isInstance, card);
        Dealings.name("Entered by", uses, EntersChange.class::isInstance, card);
        Dealings.name("Routine of", uses, RoutineDecl.class::isInstance, card);
      }
      case NUMBER -> {
        range((NumberDecl) symbol).ifPresent(card::text);
        Dealings.name("Used by", mentions.of(symbol), Expr.class::isInstance, card);
      }
      case OUTCOME -> Dealings.name("Named by", mentions.of(symbol), use -> true, card);
      case MAY -> steps(symbol, game, card);
      case KIND ->
          Dealings.name("Taken by", mentions.of(symbol), AgentDecl.class::isInstance, card);
      case BUILD -> Dealings.name("Tested by", mentions.of(symbol), Expr.class::isInstance, card);
      case LINE -> line(mentions.of(symbol), card);
      case AGENT -> {
        rows(symbol.getName(), game).ifPresent(card::code);
        Dealings.name(Dealings.DONE_TO_IT, mentions.of(symbol), DeedDecl.class::isInstance, card);
      }
      case QUEST -> proofs.of(game.getURI()).ifPresent(proof -> way(symbol.getName(), proof, card));
      default -> {}
    }
    if (!symbol.eResource().equals(resource)) {
      card.text("In " + ClientUris.nameOf(symbol.eResource().getURI()));
    }
    return card;
  }

  /** Only a game without errors has one. */
  private Optional<String> range(NumberDecl number) {
    CheckedGame checked = checker.checkEarly(number.eResource());
    return checked
        .rows()
        .map(rows -> Meanings.range(number, checked.sources(), symbols.all(number.eResource())));
  }

  private void steps(Symbol may, GameResource resource, Card card) {
    checker
        .checkEarly(resource)
        .rows()
        .map(Rows::game)
        .ifPresent(
            game ->
                Dealings.list(
                    "As a step",
                    game.mays().stream()
                        .filter(it -> it.position().equals(Positions.ofName(may)))
                        .map(it -> it.text(game)),
                    card));
  }

  private static void line(List<Mention> sayings, Card card) {
    sayings.stream()
        .map(it -> ((SaysChange) it.context().eContainer()).getText())
        .filter(Objects::nonNull)
        .findFirst()
        .ifPresent(card::text);
    Dealings.name("Said by", sayings, use -> true, card);
  }

  private static String heading(Symbol symbol) {
    if (symbol instanceof ActionDecl action) {
      return Stream.concat(Stream.of(action), action.getMembers().stream())
          .map(Source::heading)
          .collect(Collectors.joining("\n  "));
    } else if (symbol.eContainer() instanceof GameFile
        || symbol instanceof StageDecl
        || symbol instanceof MayDecl) {
      return Source.heading(symbol);
    }
    boolean isFinal = symbol.eContainer() instanceof StateList list && list.isFinal();
    return (isFinal ? "final " : "") + Kind.of(symbol).word() + " " + Source.heading(symbol);
  }

  private Optional<String> rows(String agent, GameResource game) {
    Optional<Proof> proof = proofs.of(game.getURI());
    StoredPicks picks = proof.map(Proof::picks).orElse(StoredPicks.NONE);
    return proof
        .map(Proof::rows)
        .or(() -> checker.checkEarly(game).rows())
        .flatMap(
            rows ->
                idOf(agent, rows.game().agents())
                    .map(
                        new AgentRows(rows, picks, proof.map(Proof::concessions).orElse(List.of()))
                            ::of))
        .filter(lines -> !lines.isEmpty());
  }

  private static void way(String quest, Proof proof, Card card) {
    Game game = proof.rows().game();
    idOf(quest, game.objectives())
        .ifPresent(id -> card.text(proof.summary(game.objectives().get(id))));
    Findings found = proof.findings().get(quest);
    if (found != null && found.win() instanceof Verdict.Shown win && !win.play().isEmpty()) {
      String steps =
          win.play().stream()
              .limit(MOST_STEPS)
              .map(step -> step.text(game))
              .collect(Collectors.joining(", "));
      card.entry(
          win.isShortest() ? "Shortest way" : "A win",
          steps + (win.play().size() > MOST_STEPS ? ", …" : ""));
    }
  }

  private static Optional<Integer> idOf(String name, List<? extends Declared> things) {
    return Optional.of(new Names(things).idOf(name)).filter(id -> id != Names.UNKNOWN);
  }
}
