package org.fsmgen.dsl.syntax;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.xtext.CrossReference;
import org.eclipse.xtext.GrammarUtil;
import org.fsmgen.dsl.game.GamePackage;
import org.fsmgen.jobs.report.Prose;
import org.jspecify.annotations.Nullable;

/** Puts what may come next into an author's words. */
final class Expectations {
  private static final Set<String> AFTER_SUBJECT =
      Stream.of("has is becomes at enters follows gains . < <= == != >= > = += -=".split(" "))
          .map(Expectations::quote)
          .collect(Collectors.toUnmodifiableSet());

  private Expectations() {}

  static String describe(Continuations next) {
    return describe(next, null);
  }

  /** The words that start a clause of the open block are named as one. */
  static String describe(Continuations next, Place.@Nullable Block block) {
    List<String> clauses =
        block != null && next.isAtRest() ? block.clauses().keywords() : List.of();
    Set<String> words = new LinkedHashSet<>();
    for (Continuations.Option option : next.options()) {
      boolean startsClause =
          option.keyword().filter(word -> !word.equals("}") && clauses.contains(word)).isPresent();
      words.add(startsClause ? "a new clause" : describe(option));
    }
    // Any bare name could be the start of a longer term, which is seldom what was meant.
    if (next.allows(".") && words.stream().anyMatch(word -> !AFTER_SUBJECT.contains(word))) {
      words.removeAll(AFTER_SUBJECT);
    }
    // So could any number be the start of a sum.
    words.removeAll(List.of("'+'", "'-'", "'*'"));
    return Prose.eitherOfAll(words);
  }

  /** The words that can start a clause of the block that is open. */
  static String clauses(Continuations atBlockStart) {
    return Prose.eitherOfAll(
        atBlockStart.keywords().stream()
            .filter(word -> !word.equals("}"))
            .map(Expectations::quote)
            .toList());
  }

  static String quote(String text) {
    int longest = 40;
    return text.codePointCount(0, text.length()) > longest
        ? "'" + text.substring(0, text.offsetByCodePoints(0, longest)) + "...'"
        : "'" + text + "'";
  }

  private static String describe(Continuations.Option option) {
    return switch (option.phrase()) {
      case "Declaration" -> "a new declaration";
      case "Term" -> "a condition such as 'has Key' or 'Guard is Dead'";
      case "Change" -> "an effect such as 'gains Key' or 'Coins += 1'";
      case "Product", "Amount" -> "a number or a counter";
      case "Digits", "Integer" -> "a number";
      default -> option.keyword().map(Expectations::quote).orElseGet(() -> value(option));
    };
  }

  private static String value(Continuations.Option option) {
    if (option.element() instanceof CrossReference reference) {
      if (GrammarUtil.containingRule(reference).getName().equals("TopDeed")
          && reference.getType().getClassifier().equals(GamePackage.Literals.ENTITY)) {
        return "an item or an agent";
      }
      List<Kind> kinds = Kind.within((EClass) reference.getType().getClassifier());
      return kinds.size() == 1
          ? Prose.a(kinds.get(0).word())
          : kinds.contains(Kind.PLACE)
              ? "a place"
              : kinds.contains(Kind.STATE) ? "a state or a stage" : "a flag or a trait";
    }
    return option.isName() ? "a name" : option.calls("INT") ? "a number" : "text in double quotes";
  }
}
