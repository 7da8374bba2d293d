package org.fsmgen.dsl.scoping;

import com.google.inject.Inject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.diagnostics.DiagnosticMessage;
import org.eclipse.xtext.diagnostics.Severity;
import org.eclipse.xtext.linking.ILinkingDiagnosticMessageProvider;
import org.eclipse.xtext.util.IResourceScopeCache;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.dsl.diagnostics.IssueData;
import org.fsmgen.dsl.game.AgentDecl;
import org.fsmgen.dsl.game.AtExpr;
import org.fsmgen.dsl.game.BecomesChange;
import org.fsmgen.dsl.game.Change;
import org.fsmgen.dsl.game.CounterDecl;
import org.fsmgen.dsl.game.DeedDecl;
import org.fsmgen.dsl.game.EntersChange;
import org.fsmgen.dsl.game.Expr;
import org.fsmgen.dsl.game.GamePackage;
import org.fsmgen.dsl.game.Goods;
import org.fsmgen.dsl.game.HasExpr;
import org.fsmgen.dsl.game.HoldsClause;
import org.fsmgen.dsl.game.IsExpr;
import org.fsmgen.dsl.game.ItemDecl;
import org.fsmgen.dsl.game.KnowsClause;
import org.fsmgen.dsl.game.NameExpr;
import org.fsmgen.dsl.game.ObjectiveRef;
import org.fsmgen.dsl.game.ReceivesChange;
import org.fsmgen.dsl.game.RuleDecl;
import org.fsmgen.dsl.game.Subject;
import org.fsmgen.dsl.game.Symbol;
import org.fsmgen.dsl.game.Target;
import org.fsmgen.dsl.lowering.Expressions;
import org.fsmgen.dsl.resource.Imports;
import org.fsmgen.dsl.syntax.Kind;
import org.fsmgen.jobs.report.Prose;
import org.fsmgen.runtime.model.Relation;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.playtest.Spelling;
import org.jspecify.annotations.Nullable;

/** Words the error for a name that nothing declares, with the likeliest fix. */
public class UnknownNames implements ILinkingDiagnosticMessageProvider {
  /** Each search reads every name, so a file full of unknown ones gets only so many. */
  private static final int MOST_SEARCHES = 100;

  /** Comparing two names takes time by the square of their length. */
  private static final int LONGEST_NAME = 80;

  @Inject private Imports imports;
  @Inject private Symbols symbols;
  @Inject private GameScopeProvider scopes;
  @Inject private IResourceScopeCache cache;

  private record Advice(String text, List<String> replacements) {}

  @Override
  public @Nullable DiagnosticMessage getUnresolvedProxyMessage(ILinkingDiagnosticContext link) {
    EObject context = link.getContext();
    Expected expected = Expected.at(context, link.getReference());
    if (expected.kinds().isEmpty() || !imports.sourcesOf(context.eResource()).isWhole()) {
      return null;
    }
    String name = link.getLinkText();
    MixUps mixUps = new MixUps(symbols);
    if (isStageOfUnknownQuest(context, name)
        || isFlagOfUnknownTarget(context, name)
        || mixUps.isToldBefore(context, name)) {
      return null;
    }
    List<String> kinds = expected.kinds().stream().map(Kind::word).toList();
    Advice advice =
        misplacedWord(context, name)
            .or(() -> wrongTarget(link))
            .or(() -> mixUps.explain(context, name).map(text -> new Advice(text, List.of())))
            .or(() -> needsOwner(context, name))
            .or(() -> misspelt(link).filter(it -> it.replacements().get(0).equalsIgnoreCase(name)))
            .or(() -> otherKind(context, name, expected))
            .or(() -> misspelt(link))
            .orElseGet(() -> new Advice(howToDeclare(expected, Wording.escape(name)), List.of()));
    IssueData data = IssueData.replacingWith(advice.replacements()).missing(name, kinds);
    String message = "unknown " + Prose.either(kinds) + " '" + name + "'; " + advice.text();
    return new DiagnosticMessage(message, Severity.ERROR, Code.UNKNOWN_NAME.id(), data.toArray());
  }

  private boolean isStageOfUnknownQuest(EObject context, String name) {
    return Expressions.subjectOf(context)
            .map(Subject::getEntity)
            .filter(EObject::eIsProxy)
            .isPresent()
        && (name.equals(Expected.FAILED)
            || symbols.find(context.eResource(), Kind.STAGE, name).isPresent());
  }

  private boolean isFlagOfUnknownTarget(EObject context, String name) {
    DeedDecl deed = EcoreUtil2.getContainerOfType(context, DeedDecl.class);
    return context instanceof NameExpr bare
        && bare.getOwner() == null
        && deed != null
        && deed.getTarget() != null
        && deed.getTarget().eIsProxy()
        && symbols.find(context.eResource(), Kind.FLAG, name).isPresent();
  }

  private Optional<Advice> wrongTarget(ILinkingDiagnosticContext link) {
    if (!link.getReference().equals(GamePackage.Literals.DEED_DECL__TARGET)) {
      return Optional.empty();
    }
    String name = link.getLinkText();
    if (name.equalsIgnoreCase("player")) {
      return Optional.of(
          new Advice(
              "no deed is done to the player; name an item, and ask for 'self at player' after 'if'",
              List.of()));
    }
    return Stream.of(Kind.GROUP, Kind.QUEST, Kind.PLACE, Kind.KIND)
        .filter(kind -> symbols.find(link.getContext().eResource(), kind, name).isPresent())
        .findFirst()
        .map(
            kind ->
                name
                    + " is "
                    + Prose.a(kind.word())
                    + switch (kind) {
                      case QUEST ->
                          "; name what the deed is done to, and move the quest after 'then'";
                      case PLACE ->
                          "; name something there, and ask for 'self at "
                              + Wording.escapeAnyKeyword(name)
                              + "' after 'if'";
                      default -> "; name one of its agents";
                    })
        .map(text -> new Advice(text, List.of()));
  }

  private static Optional<Advice> misplacedWord(EObject context, String name) {
    if (name.equals(Expected.FAILED) && Expressions.questOf(context).isPresent()) {
      return Optional.of(
          new Advice("a quest fails by its 'unless', so bring that about instead", List.of()));
    }
    if (context instanceof NameExpr && MixUps.isTruth(name)) {
      return Optional.of(new Advice(MixUps.NO_TRUTH_VALUES, List.of()));
    }
    if (!(context instanceof Subject) || !name.equalsIgnoreCase("player")) {
      return Optional.empty();
    }
    String text =
        context.eContainer() instanceof HasExpr
            ? "leave it out: 'has' alone is about the player"
            : context.eContainer() instanceof ReceivesChange
                ? "leave it out: 'gains' alone is about the player"
                : context.eContainer() instanceof AtExpr
                        || context.eContainer() instanceof EntersChange
                    ? "leave it out: 'at' and 'enters' alone are about the player"
                    : "the player has no state or relation, and is 'self' in its own goals and deeds";
    return Optional.of(new Advice(text, List.of()));
  }

  /** A trait, or a flag outside its item's block, that stands alone. */
  private Optional<Advice> needsOwner(EObject context, String name) {
    if (!(context instanceof NameExpr bare)
        || bare.getOwner() != null
        || Expressions.isNumber(bare)) {
      return Optional.empty();
    }
    return symbols
        .find(context.eResource(), Kind.TRAIT, name)
        .or(() -> symbols.find(context.eResource(), Kind.FLAG, name))
        .map(symbol -> Optional.ofNullable(EcoreUtil2.getContainerOfType(symbol, ItemDecl.class)))
        .map(item -> item.map(it -> Wording.escape(it.getName())).orElse("self"))
        .map(owner -> didYouMean(owner + "." + Wording.escape(name)));
  }

  private Optional<Advice> otherKind(EObject context, String name, Expected expected) {
    return Arrays.stream(Kind.values())
        .filter(
            kind ->
                !expected.kinds().contains(kind)
                    && !(expected.kinds().contains(Kind.STAGE) && kind == Kind.STATE))
        // An action, an ability or a flag often shares its name on purpose: 'to open then open'.
        .filter(
            kind ->
                !(expected.kinds().contains(Kind.ABILITY)
                    && (kind == Kind.FLAG || kind == Kind.ACTION)))
        .filter(kind -> symbols.find(context.eResource(), kind, name).isPresent())
        .findFirst()
        .map(
            kind ->
                new Advice(
                    name + " is " + Prose.a(kind.word()) + usage(context, kind, name), List.of()));
  }

  private static String usage(EObject context, Kind kind, String name) {
    String written = Wording.escape(name);
    String example = "";
    if (context instanceof NameExpr use && Expressions.isNumber(use)) {
      example =
          switch (kind) {
            case ITEM -> "(1 if has " + written + ")";
            case FACT -> "(1 if knows " + written + ")";
            case CONDITION, QUEST, BUILD -> "(1 if " + written + ")";
            default -> "";
          };
    } else if (kind == Kind.NUMBER
        && (context instanceof Change
            || context instanceof Goods
            || context instanceof CounterDecl)) {
      return ", which is worked out and cannot be changed; name a counter";
    } else if (context instanceof Subject && kind == Kind.GROUP) {
      return "; name one of its agents";
    } else if (context instanceof AtExpr at && at.getSubject() == null && kind == Kind.AGENT) {
      example = written + " at player";
    } else if (context instanceof AtExpr && (kind == Kind.GROUP || kind == Kind.ITEM)) {
      return kind == Kind.GROUP
          ? "; name one of its agents"
          : "; name a place, or the agent who has it";
    } else if (context instanceof Subject
        && kind == Kind.ITEM
        && (context.eContainer() instanceof AtExpr
            || context.eContainer() instanceof ReceivesChange)) {
      return ", and only an agent "
          + (context.eContainer() instanceof AtExpr ? "is at a place" : "gains things")
          + "; name one";
    } else if (context instanceof Goods && kind == Kind.COUNTER) {
      example =
          context.eContainer() instanceof HoldsClause
              ? "holds 3 " + written
              : "exchange 3 " + written + " for Something";
    } else if (context.eContainer() instanceof HoldsClause || context instanceof KnowsClause) {
      example =
          kind == Kind.ITEM ? "holds " + written : kind == Kind.FACT ? "knows " + written : "";
    } else if (EcoreUtil2.getContainerOfType(context, Change.class) != null) {
      example =
          switch (kind) {
            case ITEM -> "gains " + written;
            case FACT -> "learns " + written;
            case COUNTER -> written + " += 1";
            case PLACE -> "enters " + Wording.escapeAnyKeyword(name);
            default -> "";
          };
    } else if (context instanceof Subject && kind == Kind.ITEM) {
      example = context.eContainer() instanceof IsExpr ? written + ".someFlag" : "";
    } else if (context instanceof Expr) {
      example =
          switch (kind) {
            case ITEM -> "has " + written;
            case FACT -> "knows " + written;
            case COUNTER, NUMBER -> written + " >= 1";
            case STATE -> "Someone is " + written;
            case PLACE -> "at " + Wording.escapeAnyKeyword(name);
            default -> "";
          };
    }
    return example.isEmpty() ? "" : ", as in '" + example + "'";
  }

  private Optional<Advice> misspelt(ILinkingDiagnosticContext link) {
    EObject context = link.getContext();
    AtomicInteger searches = cache.get(UnknownNames.class, context.eResource(), AtomicInteger::new);
    if (link.getLinkText().length() > LONGEST_NAME || searches.incrementAndGet() > MOST_SEARCHES) {
      return Optional.empty();
    }
    List<String> candidates = new ArrayList<>();
    scopes
        .getScope(context, link.getReference())
        .getAllElements()
        .forEach(element -> candidates.add(Wording.escape(element.getName().toString())));
    candidates.addAll(keywordsInPlaceOf(context));
    return Spelling.closest(link.getLinkText(), candidates).map(UnknownNames::didYouMean);
  }

  private static List<String> keywordsInPlaceOf(EObject context) {
    if (Expressions.questOf(context).isPresent()) {
      return context instanceof IsExpr ? List.of("none") : List.of();
    } else if (context instanceof IsExpr
        || context instanceof BecomesChange
        || context instanceof AgentDecl) {
      return Arrays.stream(Relation.values()).map(Relation::keyword).toList();
    } else if (context instanceof Target) {
      return context.eContainer() instanceof RuleDecl
          ? List.of("same", "any", "none")
          : List.of("same");
    } else if (context instanceof Subject) {
      return List.of("self");
    }
    return context instanceof ObjectiveRef ? List.of("victory") : List.of();
  }

  private static Advice didYouMean(String name) {
    return new Advice("did you mean " + name + "?", List.of(name));
  }

  private static String howToDeclare(Expected expected, String name) {
    Kind kind = expected.kinds().get(0);
    Symbol item = expected.owner();
    if (kind == Kind.STAGE && item != null) {
      return "declare it with 'stage " + name + "' in a block after the quest " + item.getName();
    }
    if (kind == Kind.FLAG) {
      return item == null
          ? "outside an item's block, write a flag as Item." + name
          : "declare it with 'flags " + name + "' in the block 'item " + item.getName() + " { }'";
    }
    String declaration =
        switch (kind) {
          case KIND -> "kind " + name + " { }";
          case STATE, ITEM, FACT, TRAIT, PLACE -> kind.word() + "s " + name;
          case COUNTER -> "counter " + name + " 0..9";
          case GROUP -> "group " + name + " : neutral";
          case CONDITION, QUEST -> kind.word() + " " + name + ": ...";
          default -> kind.word() + " " + name;
        };
    return "declare it with '" + declaration + "', or import the file that does";
  }
}
