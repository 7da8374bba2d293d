package org.fsmgen.dsl.ide.hover;

import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.fsmgen.dsl.game.BecomesChange;
import org.fsmgen.dsl.game.Change;
import org.fsmgen.dsl.game.CompareExpr;
import org.fsmgen.dsl.game.CounterChange;
import org.fsmgen.dsl.game.CounterDecl;
import org.fsmgen.dsl.game.CounterOperator;
import org.fsmgen.dsl.game.DeedDecl;
import org.fsmgen.dsl.game.Entity;
import org.fsmgen.dsl.game.Expr;
import org.fsmgen.dsl.game.ExtendDecl;
import org.fsmgen.dsl.game.FactChange;
import org.fsmgen.dsl.game.FactVerb;
import org.fsmgen.dsl.game.FlagChange;
import org.fsmgen.dsl.game.GamePackage;
import org.fsmgen.dsl.game.Goods;
import org.fsmgen.dsl.game.ItemChange;
import org.fsmgen.dsl.game.ItemDecl;
import org.fsmgen.dsl.game.LimitDecl;
import org.fsmgen.dsl.game.MayDecl;
import org.fsmgen.dsl.game.Member;
import org.fsmgen.dsl.game.NeverDecl;
import org.fsmgen.dsl.game.NotExpr;
import org.fsmgen.dsl.game.ObjectiveDecl;
import org.fsmgen.dsl.game.ReceivesChange;
import org.fsmgen.dsl.game.RoutineDecl;
import org.fsmgen.dsl.game.RuleDecl;
import org.fsmgen.dsl.game.Symbol;
import org.fsmgen.dsl.game.WantsClause;
import org.fsmgen.dsl.game.WheneverDecl;
import org.fsmgen.dsl.ide.names.Mention;
import org.fsmgen.dsl.ide.text.Source;
import org.fsmgen.dsl.lowering.Expressions;
import org.fsmgen.dsl.scoping.Symbols;
import org.fsmgen.dsl.syntax.Kind;

/** Who provides a thing, who needs it, and who else deals with it. */
final class Dealings {
  static final String DONE_TO_IT = "Deeds on it";

  private static final int MOST_NAMED = 12;

  /** What a mention does with the thing, in the order in which a hover lists them. */
  private enum Role {
    PROVIDES("Provided by"),
    NEEDS("Needed by"),
    TESTS("Tested by"),
    COUNTS("Counted by"),
    REMOVES("Taken away by"),
    IS_DONE_TO(DONE_TO_IT);

    private final String label;

    Role(String label) {
      this.label = label;
    }
  }

  private Dealings() {}

  static void describe(List<Mention> mentions, Predicate<DeedDecl> isThePlayers, Card card) {
    Map<Role, Set<String>> parties = new EnumMap<>(Role.class);
    parties.put(Role.PROVIDES, new LinkedHashSet<>());
    parties.put(Role.NEEDS, new LinkedHashSet<>());
    for (Mention mention : mentions) {
      roleOf(mention)
          .ifPresent(
              role ->
                  parties
                      .computeIfAbsent(role, key -> new LinkedHashSet<>())
                      .add(party(mention.context())));
      // What its doer gains is taken away, unless that is the player.
      if (mention.context() instanceof ReceivesChange change
          && change.getSubject().isSelf()
          && change.eContainer() instanceof DeedDecl deed
          && isThePlayers.test(deed)) {
        parties.computeIfAbsent(Role.PROVIDES, key -> new LinkedHashSet<>()).add(party(change));
      }
      if (mention.isDeclaration() && mention.symbol() instanceof ItemDecl item) {
        item.getMembers().stream()
            .filter(DeedDecl.class::isInstance)
            .forEach(
                deed ->
                    parties
                        .computeIfAbsent(Role.IS_DONE_TO, key -> new LinkedHashSet<>())
                        .add(clause(deed)));
      }
    }
    parties.forEach((role, names) -> card.entry(role.label, list(names)));
  }

  /** Names the declarations that hold the mentions that pass the test, if there are any. */
  static void name(String label, List<Mention> mentions, Predicate<EObject> test, Card card) {
    list(label, mentions.stream().map(Mention::context).filter(test).map(Dealings::party), card);
  }

  /** Lists the first few, if there are any. */
  static void list(String label, Stream<String> all, Card card) {
    Set<String> names = all.collect(Collectors.toCollection(LinkedHashSet::new));
    if (!names.isEmpty()) {
      card.entry(label, list(names));
    }
  }

  private static String list(Set<String> names) {
    String named = names.stream().limit(MOST_NAMED).collect(Collectors.joining(", "));
    int more = names.size() - MOST_NAMED;
    return names.isEmpty() ? "nobody" : named + (more > 0 ? " and " + more + " more" : "");
  }

  private static Optional<Role> roleOf(Mention mention) {
    EObject use = mention.context();
    if (mention.isDeclaration()) {
      return Optional.empty();
    } else if (use instanceof DeedDecl) {
      return Optional.of(Role.IS_DONE_TO);
    } else if (use instanceof Goods) {
      return Optional.of(
          GamePackage.Literals.EXCHANGE_DECL__PRICE.equals(use.eContainingFeature())
              ? Role.NEEDS
              : Role.PROVIDES);
    } else if (use.eContainer() instanceof FlagChange change) {
      return Optional.of(change.isCleared() ? Role.REMOVES : Role.PROVIDES);
    } else if (use instanceof Change change) {
      return Optional.of(roleOf(change));
    } else if (use instanceof Expr leaf) {
      return Optional.of(roleOf(leaf));
    } else if (use instanceof CounterDecl) {
      return Optional.of(Role.PROVIDES);
    }
    // What is left is a clause such as 'holds', or else names it only to speak of something else.
    return use instanceof Member ? Optional.of(Role.PROVIDES) : Optional.empty();
  }

  private static Role roleOf(Change change) {
    if (change instanceof ItemChange item) {
      return switch (item.getVerb()) {
        case GAINS -> Role.PROVIDES;
        case GIVES -> Role.NEEDS;
        case LOSES -> Role.REMOVES;
      };
    } else if (change instanceof ReceivesChange) {
      return Role.REMOVES;
    } else if (change instanceof FactChange fact) {
      return fact.getVerb() == FactVerb.LEARNS ? Role.PROVIDES : Role.REMOVES;
    } else if (change instanceof CounterChange counter) {
      return counter.getOperator() == CounterOperator.SUBTRACT ? Role.REMOVES : Role.PROVIDES;
    }
    return change instanceof BecomesChange ? Role.PROVIDES : Role.NEEDS;
  }

  /** Within a sum or an amount, more of a thing may be better or worse. */
  private static Role roleOf(Expr leaf) {
    Expr test =
        leaf.eContainer() instanceof CompareExpr compare && Expressions.counterOf(leaf).isPresent()
            ? compare
            : leaf;
    for (EObject part = test; part instanceof Expr expr; part = part.eContainer()) {
      if (Expressions.isNumber(expr) || expr.eContainer() instanceof LimitDecl) {
        return Role.COUNTS;
      }
    }
    boolean asksForMore =
        !(test instanceof CompareExpr compare)
            || compare
                .getComparison()
                .getLiteral()
                .startsWith(leaf.equals(compare.getLeft()) ? ">" : "<");
    return isWanted(test, asksForMore) ? Role.NEEDS : Role.TESTS;
  }

  /** Whether the test is passed by having the thing, and passing it is what the player is after. */
  private static boolean isWanted(Expr test, boolean asksForMore) {
    boolean wanted = asksForMore;
    EObject whole = test;
    while (whole.eContainer() instanceof Expr outer) {
      wanted ^= outer instanceof NotExpr;
      whole = outer;
    }
    return wanted
        && !(whole.eContainer() instanceof NeverDecl)
        && !(whole.eContainer() instanceof ObjectiveDecl objective
            && !whole.equals(objective.getCondition()));
  }

  /** Such as "Wizard", "Wizard (on attack)" or "quest Rescue". */
  private static String party(EObject use) {
    EObject declaration = Source.declarationOf(use);
    RuleDecl rule = EcoreUtil2.getContainerOfType(use, RuleDecl.class);

    if ((declaration instanceof ExtendDecl extension ? extension.getAgent() : declaration)
            instanceof Entity owner
        && !(owner instanceof ObjectiveDecl)) {
      String how = clause(use);
      return Symbols.nameOf(owner) + (how.isEmpty() ? "" : " (" + how + ")");
    } else if (declaration instanceof Symbol symbol) {
      String name = Symbols.nameOf(symbol);
      return symbol.getName() == null ? name : Kind.of(symbol).word() + " " + name;
    }
    return rule == null && !(declaration instanceof DeedDecl)
        ? Source.heading(declaration)
        : clause(use);
  }

  /** The start of the line of a block that it stands in, if that does something. */
  private static String clause(EObject use) {
    for (EObject line = use; line != null; line = line.eContainer()) {
      if (line instanceof RuleDecl rule) {
        return Source.heading(rule.getPattern())
            + (rule.getOutcome() == null ? "" : " outcome " + Symbols.nameOf(rule.getOutcome()));
      } else if (line instanceof DeedDecl deed) {
        return "to "
            + Symbols.nameOf(deed.getAbility())
            + (deed.getTarget() == null ? "" : " " + Symbols.nameOf(deed.getTarget()));
      } else if (line instanceof WantsClause goal) {
        return goal.isStanding() ? "keeps" : "wants";
      } else if (line instanceof MayDecl may) {
        return "may " + Symbols.nameOf(may);
      } else if (line instanceof WheneverDecl || line instanceof RoutineDecl) {
        return line instanceof RoutineDecl ? "routine" : "whenever";
      }
    }
    return "";
  }
}
