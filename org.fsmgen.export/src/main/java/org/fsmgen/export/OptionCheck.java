package org.fsmgen.export;

import java.util.EnumSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;

/**
 * Refuses options that a format would ignore, or that would give files or code that do not work.
 */
public final class OptionCheck {
  private static final Set<Format> CHARTS = EnumSet.of(Format.DOT, Format.SVG);
  private static final Pattern NAMESPACE = Pattern.compile("[A-Za-z_]\\w*(\\.[A-Za-z_]\\w*)*");
  private static final Pattern NOT_IN_A_NAME = Pattern.compile("[/\\\\\\p{Cntrl}]");

  private OptionCheck() {}

  public static void run(Format format, ExportOptions options) throws ExportException {
    String namespace = options.namespace();
    only(
        !namespace.isEmpty(),
        "a package",
        format,
        EnumSet.of(Format.JAVA, Format.CSHARP, Format.CPP));
    only(options.allRows(), "showing all rows", format, CHARTS);
    only(
        !options.selection().agents().isEmpty(),
        "choosing agents",
        format,
        EnumSet.of(Format.SCXML, Format.DOT, Format.SVG, Format.PDDL));
    only(
        !options.selection().objectives().isEmpty(),
        "choosing quests",
        format,
        EnumSet.of(Format.DOT, Format.SVG, Format.PDDL));
    if (options.name().isBlank() || NOT_IN_A_NAME.matcher(options.name()).find()) {
      throw wrong("'" + options.name() + "' cannot be the name of a file");
    }
    boolean spelled =
        NAMESPACE.matcher(namespace).matches()
            && (format != Format.JAVA || SourceVersion.isName(namespace));
    if (!namespace.isEmpty() && !spelled) {
      throw wrong("'" + namespace + "' is no package name; write one like com.example.quests");
    }
  }

  private static void only(boolean asked, String what, Format format, Set<Format> formats)
      throws ExportException {
    if (asked && !formats.contains(format)) {
      String keywords = formats.stream().map(Format::keyword).collect(Collectors.joining(", "));
      throw wrong(what + " has no meaning for " + format.keyword() + ", only for " + keywords);
    }
  }

  private static ExportException wrong(String message) {
    return new ExportException(ExportException.Kind.WRONG_OPTION, message);
  }
}
