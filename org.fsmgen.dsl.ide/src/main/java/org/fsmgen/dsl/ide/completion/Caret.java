package org.fsmgen.dsl.ide.completion;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.fsmgen.dsl.ide.text.Word;

/** What the words before the caret say about its place. */
final class Caret {
  private static final Set<String> BEFORE_CONDITIONS =
      Set.of(
          "if", "requires", "wants", "keeps", "unless", "tolerating", "victory", "whenever", ":");

  private static final Set<String> BEFORE_AMOUNTS =
      Set.of("+", "-", "*", "<", "<=", "==", "!=", ">=", ">", "=", "+=", "-=", "pays", "chance");

  /** After these, a bracket can only hold the amount of some goods. */
  private static final Set<String> BEFORE_GOODS = Set.of("exchange", "for", "holds", ",");

  /** Of brackets that are closed, only the end is kept. */
  private final List<Word> words = new ArrayList<>();

  /** The words go back at least to the start of the declaration that the caret is in. */
  Caret(List<Word> all) {
    for (Word word : all) {
      if (word.isKeyword(")")) {
        words.subList(Math.max(0, last(Set.of("("))), words.size()).clear();
      }
      words.add(word);
    }
  }

  /** Whose flags need no owner here: the target of its deed, or the item in whose block it is. */
  Optional<String> item() {
    if (isIn(Set.of("to"))) {
      int target = last(Set.of("to")) + 2;
      return target < words.size() ? Optional.of(words.get(target).name()) : Optional.empty();
    }
    int brace = last(Set.of("{", "}"));
    boolean inItem =
        brace >= 2 && words.get(brace).isKeyword("{") && words.get(brace - 2).isKeyword("item");
    return inItem ? Optional.of(words.get(brace - 1).name()) : Optional.empty();
  }

  /** What stands before the dot that it follows. */
  Optional<Word> owner() {
    boolean afterDot = words.size() >= 2 && last(Set.of(".")) == words.size() - 1;
    return afterDot ? Optional.of(words.get(words.size() - 2)) : Optional.empty();
  }

  /** What stands before the {@code is} or {@code becomes} that it follows. */
  Optional<String> subject() {
    int verb = last(Set.of("is", "becomes"));
    boolean follows =
        verb > 0
            && (verb == words.size() - 1
                || (verb == words.size() - 2 && words.get(verb + 1).isKeyword("not")));
    return follows ? Optional.of(words.get(verb - 1).name()) : Optional.empty();
  }

  /** Whether the top-level declaration that it is in starts with one of the keywords. */
  boolean isIn(Set<String> declarations) {
    return Lists.reverse(words).stream()
        .filter(
            word ->
                word.before().options().stream()
                    .anyMatch(
                        it ->
                            it.phrase().equals("Declaration")
                                && it.keyword().equals(Optional.of(word.text()))))
        .findFirst()
        .filter(word -> declarations.contains(word.text()))
        .isPresent();
  }

  /** Whether the keyword is the last word before it. */
  boolean follows(String keyword) {
    return !words.isEmpty() && words.get(words.size() - 1).isKeyword(keyword);
  }

  /** The name after the last of these keywords. */
  Optional<String> nameAfter(Set<String> keywords) {
    int at = last(keywords);
    return at >= 0 && at + 1 < words.size()
        ? Optional.of(words.get(at + 1).name())
        : Optional.empty();
  }

  /** Whether the nearest rule, event, deed or move of the world starts with one of the keywords. */
  boolean isInClause(Set<String> keywords) {
    int at = last(Set.of("on", "whenever", "may", "to"));
    return at >= 0 && at > last(Set.of("{", "}")) && keywords.contains(words.get(at).text());
  }

  /** Whether only an amount can start here, and no condition. */
  boolean isBeforeAmount() {
    int at = words.size() - 1;
    while (at >= 0 && words.get(at).isKeyword("(")) {
      at--;
    }
    if (at >= 2 && words.get(at).isKeyword(":")) {
      return words.get(at - 2).isKeyword("number") || words.get(at - 2).isKeyword("limit");
    }
    return at >= 0
        && (at == last(BEFORE_AMOUNTS) || (at < words.size() - 1 && at == last(BEFORE_GOODS)));
  }

  boolean isInEffects() {
    return last(Set.of("then")) > last(BEFORE_CONDITIONS);
  }

  /** Whether the last pattern is that of a {@code valid} line. */
  boolean isInValidLine() {
    int on = last(Set.of("on"));
    return on > 0 && words.get(on - 1).isKeyword("valid");
  }

  /** The last pattern, as far as it has been typed. */
  NamedPattern pattern() {
    NamedPattern pattern = new NamedPattern(new HashSet<>(), new HashSet<>(), new HashSet<>());
    Set<String> part = pattern.actions();
    for (Word word : words.subList(last(Set.of("on")) + 1, words.size())) {
      if (Stream.of("if", "chance", "outcome", "->").anyMatch(word::isKeyword)) {
        break;
      } else if (word.isKeyword("from")) {
        part = pattern.states();
      } else if (word.isKeyword("when")) {
        part = pattern.relations();
      } else if (!word.isKeyword(",") && !word.isKeyword("any")) {
        part.add(word.name());
      }
    }
    return pattern;
  }

  /** The names so far of the list of names that it continues. */
  Set<String> listed() {
    Set<String> names = new HashSet<>();
    int at = words.size() - 1;
    while (at > 0 && (words.get(at).isKeyword(",") || words.get(at).isKeyword("|"))) {
      names.add(words.get(at - 1).name());
      at -= 2;
    }
    return names;
  }

  private int last(Set<String> keywords) {
    int at = words.size() - 1;
    while (at >= 0 && keywords.stream().noneMatch(words.get(at)::isKeyword)) {
      at--;
    }
    return at;
  }
}
