package org.fsmgen.export;

import java.util.Arrays;
import java.util.List;
import org.fsmgen.export.chart.DotExport;
import org.fsmgen.export.chart.SvgExport;
import org.fsmgen.export.pddl.PddlExport;
import org.fsmgen.export.source.CSharpDialect;
import org.fsmgen.export.source.CppDialect;
import org.fsmgen.export.source.GdScriptDialect;
import org.fsmgen.export.source.JavaDialect;
import org.fsmgen.export.source.LuaDialect;
import org.fsmgen.export.source.SourceExport;
import org.fsmgen.export.statechart.ScxmlExport;
import org.fsmgen.runtime.model.Keywords;
import org.fsmgen.runtime.playtest.Spelling;

/** What a game can be exported to. */
public enum Format {
  JAVA("a Java class that plays the quests"),
  CSHARP("a C# class that plays the quests, for Unity"),
  GDSCRIPT("a script that plays the quests, for Godot"),
  LUA("a Lua module that plays the quests"),
  CPP("a C++ header that plays the quests, for Unreal and others"),
  POT("every text, as a template for translators"),
  JSON("the whole game with its table, and a JSON Schema"),
  CSV("the table and the characters' plans, for spreadsheets"),
  SCXML("a W3C statechart for each agent"),
  DOT("state machines and quest charts, for Graphviz"),
  SVG("state machines and quest charts, as pictures"),
  PDDL("a planning task for each quest and character");

  private final String description;

  Format(String description) {
    this.description = description;
  }

  /** The format with this keyword, in any case. */
  public static Format named(String keyword) throws ExportException {
    for (Format format : values()) {
      if (format.name().equalsIgnoreCase(keyword)) {
        return format;
      }
    }
    String hint = Spelling.hint(keyword, keywords());
    throw new ExportException(
        ExportException.Kind.WRONG_OPTION,
        "there is no format '%s'%s"
            .formatted(
                keyword, hint.isEmpty() ? "; choose from " + String.join(", ", keywords()) : hint));
  }

  public static List<String> keywords() {
    return Arrays.stream(values()).map(Format::keyword).toList();
  }

  /** What it gives, in a few words. */
  public String description() {
    return description;
  }

  public String keyword() {
    return Keywords.of(this);
  }

  public boolean hasNamespaces() {
    return this == JAVA || this == CSHARP || this == CPP;
  }

  /** Whether it holds the characters' plan tables, for which they must have their abilities. */
  public boolean holdsPlans() {
    return hasNamespaces() || this == GDSCRIPT || this == LUA || this == CSV;
  }

  Export export() {
    return switch (this) {
      case JAVA -> new SourceExport(new JavaDialect());
      case CSHARP -> new SourceExport(new CSharpDialect());
      case GDSCRIPT -> new SourceExport(new GdScriptDialect());
      case LUA -> new SourceExport(new LuaDialect());
      case CPP -> new SourceExport(new CppDialect());
      case POT -> new PotExport();
      case JSON -> new JsonExport();
      case CSV -> new CsvExport();
      case SCXML -> new ScxmlExport();
      case DOT -> new DotExport();
      case SVG -> new SvgExport();
      case PDDL -> new PddlExport();
    };
  }
}
