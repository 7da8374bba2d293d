package org.fsmgen.export.template;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A game as source code in one language.
 *
 * @param namespace the Java package or C# namespace, or empty
 * @param title a string literal
 * @param saveHeader what every save of this game starts with
 * @param words those of saves, as lines of source
 * @param stateless whether an agent has no state, as in a game without actions
 */
public record SourceView(
    String type,
    String namespace,
    String title,
    String saveHeader,
    String formatOneHeader,
    boolean stateless,
    List<Names> kinds,
    List<Codes> codes,
    List<Block> blocks,
    List<String> words) {

  /**
   * The names of one kind of thing, such as {@code Agent}, in order of their ids; and their former
   * names.
   */
  public record Names(
      String type,
      String upperType,
      String about,
      boolean hasTexts,
      List<Name> names,
      List<Name> former) {
    /**
     * A JVM method holds 64 KB of code, which an enum's initialiser fills at 2,150 constants with
     * texts.
     */
    private static final int PAGE = 2000;

    public String lowerType() {
      return type.toLowerCase(Locale.ROOT);
    }

    public List<Name> withFormer() {
      return Stream.concat(names.stream(), former.stream()).toList();
    }

    /** Without those that read like an earlier one. */
    public List<Name> spellings() {
      Set<String> seen = new HashSet<>();
      return withFormer().stream().filter(name -> seen.add(name.literal())).toList();
    }

    public boolean fitsAnEnum() {
      return names.size() <= PAGE;
    }

    /** The names in runs that each fit a Java class. */
    public List<Page> pages() {
      return IntStream.range(0, (names.size() + PAGE - 1) / PAGE)
          .mapToObj(
              page ->
                  new Page(
                      type + "Names" + (page + 1),
                      names.subList(page * PAGE, Math.min(names.size(), (page + 1) * PAGE))))
          .toList();
    }
  }

  /** A run of names, and the type that holds them. */
  public record Page(String type, List<Name> names) {}

  /**
   * One named thing: its id, the number that an engine stores, its identifier, and as string
   * literals the author's spelling and its text.
   */
  public record Name(int id, int number, String identifier, String literal, String text) {}

  /** Integer constants that belong together. */
  public record Codes(String about, List<Code> codes) {}

  /** One integer constant. */
  public record Code(String identifier, int value) {}

  /** A list of integer records, as lines of source. */
  public record Block(String identifier, String about, List<String> lines) {}
}
