package org.fsmgen.dsl.ide.proof;

import com.google.inject.Inject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.xtext.EcoreUtil2;
import org.fsmgen.dsl.game.AgentDecl;
import org.fsmgen.dsl.game.ExtendDecl;
import org.fsmgen.dsl.game.GamePackage;
import org.fsmgen.dsl.game.OrientationClause;
import org.fsmgen.dsl.game.PlayerDecl;
import org.fsmgen.dsl.game.RuleDecl;
import org.fsmgen.dsl.ide.problems.Checks;
import org.fsmgen.dsl.ide.workspace.GameFiles;
import org.fsmgen.dsl.ide.workspace.Ranges;
import org.fsmgen.dsl.ide.workspace.RequestQueue;
import org.fsmgen.dsl.resource.GameResource;
import org.fsmgen.dsl.resource.Positions;
import org.fsmgen.dsl.scoping.Symbols;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.playtest.Names;

/** Shows what the table has picked: after an open rule a state, after an orientation abilities. */
public class Hints {
  private static final int MOST_STATES = 3;
  private static final int MOST_ROWS = 20;

  @Inject private Proofs proofs;
  @Inject private Checks checks;
  @Inject private GameFiles files;
  @Inject private RequestQueue queue;

  /** Waits for the table to be read, off the queue, or the hints would blink at every key. */
  public CompletableFuture<List<InlayHint>> in(URI file, Range shown) {
    return queue
        .runRead(cancel -> checkedGameOf(file))
        .thenCompose(proofs::whenPicksAreRead)
        .thenCompose(
            ready ->
                queue.runRead(
                    cancel -> files.get(file).map(it -> in(it, shown)).orElse(List.of())));
  }

  private URI checkedGameOf(URI file) {
    checks.catchUp(file);
    List<GameResource> games = proofs.gamesOf(file);
    return games.isEmpty() ? file : games.get(0).getURI();
  }

  /** None in a part of several games, since each has a table of its own. */
  private List<InlayHint> in(GameResource resource, Range shown) {
    List<GameResource> games = proofs.gamesOf(resource.getURI());
    Optional<Proof> proof = games.size() == 1 ? proofs.of(games.get(0).getURI()) : Optional.empty();
    if (proof.isEmpty() || resource.file().isEmpty()) {
      return List.of();
    }
    List<InlayHint> hints = new ArrayList<>();
    for (RuleDecl rule : EcoreUtil2.getAllContentsOfType(resource.file().get(), RuleDecl.class)) {
      var place = Positions.of(rule);
      List<Integer> rows = proof.get().picks().rowsOfRule(place);
      if (!rows.isEmpty() && Ranges.shareLine(Ranges.of(place), shown)) {
        hints.add(hint(rule, rows, proof.get()));
      }
    }
    for (OrientationClause line :
        EcoreUtil2.getAllContentsOfType(resource.file().get(), OrientationClause.class)) {
      if (Ranges.shareLine(Ranges.of(Positions.of(line)), shown)) {
        hint(line, proof.get()).ifPresent(hints::add);
      }
    }
    return hints;
  }

  /** None in a kind, whose agents are each bred apart. */
  private static Optional<InlayHint> hint(OrientationClause line, Proof proof) {
    Game game = proof.rows().game();
    EObject block =
        line.eContainer() instanceof ExtendDecl extension
            ? extension.getAgent()
            : line.eContainer();
    Optional<Integer> who =
        block instanceof AgentDecl agent
            ? Optional.of(new Names(game.agents()).idOf(Symbols.nameOf(agent)))
                .filter(id -> id != Names.UNKNOWN)
            : block instanceof PlayerDecl ? Optional.of(Player.ID) : Optional.empty();
    return who.flatMap(proof.picks()::abilitiesOf)
        .map(
            ids -> {
              String names =
                  ids.isEmpty() ? "no ability" : String.join(", ", game.story().namesOf(ids));
              InlayHint hint =
                  new InlayHint(
                      Ranges.of(Positions.of(line)).getEnd(), Either.forLeft("= " + names));
              hint.setPaddingLeft(true);
              return hint;
            });
  }

  private static InlayHint hint(RuleDecl rule, List<Integer> rows, Proof proof) {
    var last =
        rule.isAny()
            ? Positions.of(rule, GamePackage.Literals.RULE_DECL__ANY)
            : Positions.of(rule.getTargets().get(rule.getTargets().size() - 1));
    InlayHint hint =
        new InlayHint(Ranges.of(last).getEnd(), Either.forLeft("= " + label(rows, proof)));
    hint.setPaddingLeft(true);
    String lines =
        rows.stream()
            .limit(MOST_ROWS)
            .map(row -> describe(row, proof))
            .collect(Collectors.joining("\n"));
    hint.setTooltip(rows.size() > MOST_ROWS ? lines + "\n…" : lines);
    return hint;
  }

  /** "Dead", or "Talking ×2, Silent ×1" where the rule's rows differ. */
  private static String label(List<Integer> rows, Proof proof) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    rows.forEach(row -> counts.merge(picked(row, proof), 1, Integer::sum));
    if (counts.size() == 1) {
      return picked(rows.get(0), proof);
    }
    return counts.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .limit(MOST_STATES)
        .map(count -> count.getKey() + " ×" + count.getValue())
        .collect(Collectors.joining(", ", "", counts.size() > MOST_STATES ? ", …" : ""));
  }

  private static String describe(int row, Proof proof) {
    Game game = proof.rows().game();
    String agent = game.agents().get(proof.rows().agentOf(row)).name();
    return agent + ": " + proof.rows().get(row).cell().text(game) + " -> " + picked(row, proof);
  }

  private static String picked(int row, Proof proof) {
    return proof.rows().game().states().get(proof.picks().of(row).orElseThrow()).name();
  }
}
