package org.fsmgen.dsl.ide.completion;

import com.google.common.collect.Lists;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.fsmgen.dsl.ide.text.Word;

/** What the words before the caret say about its place. */
final class Caret {
  private static final Set<String> BEFORE_CONDITIONS =
      Set.of("if", "requires", "wants", "unless", "tolerating", "victory", "whenever", ":");

  private final List<Word> words;

  /** The words go back at least to the start of the declaration that the caret is in. */
  Caret(List<Word> words) {
    this.words = words;
  }

  /** The name of the item in whose block it is. */
  Optional<String> item() {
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

  boolean isInEffects() {
    return last(Set.of("then")) > last(BEFORE_CONDITIONS);
  }

  /** Whether it is in a deed or a goal, which alone may speak of flags. */
  boolean isInStory() {
    int keyword = last(BEFORE_CONDITIONS);
    return item().isPresent()
        || (keyword >= 0 && words.get(keyword).isKeyword("wants"))
        || (keyword >= 2 && words.get(keyword - 2).isKeyword("condition"));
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
      if (word.isKeyword("if") || word.isKeyword("chance") || word.isKeyword("->")) {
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
