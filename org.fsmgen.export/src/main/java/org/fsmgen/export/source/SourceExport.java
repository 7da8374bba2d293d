package org.fsmgen.export.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.fsmgen.export.Export;
import org.fsmgen.export.ExportOptions;
import org.fsmgen.export.ExportedFiles;
import org.fsmgen.export.naming.Words;
import org.fsmgen.export.template.SourceView;
import org.fsmgen.export.template.SourceView.Block;
import org.fsmgen.export.template.SourceView.Code;
import org.fsmgen.export.template.SourceView.Codes;
import org.fsmgen.export.template.SourceView.Name;
import org.fsmgen.export.template.SourceView.Names;
import org.fsmgen.export.template.Text;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Rule;
import org.fsmgen.runtime.play.Variables;
import org.fsmgen.runtime.table.Table;

/** The quest half as one source file without dependencies. */
public final class SourceExport implements Export {
  /** Keeps the class's name apart from every name that it holds or uses. */
  private static final String SUFFIX = "World";

  private final Dialect dialect;

  public SourceExport(Dialect dialect) {
    this.dialect = dialect;
  }

  @Override
  public void write(Table table, ExportOptions options, ExportedFiles files) {
    PackedGame packed = new PackedGame(table, new PackedExpressions(table.game()));
    String type = Words.ascii(options.name()).pascal() + SUFFIX;
    SourceView view =
        new SourceView(
            type,
            dialect.namespace(options.namespace()),
            dialect.literal(table.game().title()),
            SaveHeader.of(table),
            PackedWorld.isStateless(table.game()),
            Kind.allOf(table.game()).stream().map(this::names).toList(),
            codes(packed, new Variables(table.game())),
            packed.records().stream().map(this::block).toList());
    files.add(dialect.path(type, options.namespace()), Text.of(dialect.render(view)));
  }

  private Names names(Kind kind) {
    List<String> members = dialect.members(kind.phrases());
    List<String> texts = kind.texts();
    List<Name> names =
        IntStream.range(0, members.size())
            .mapToObj(
                id ->
                    new Name(
                        id,
                        members.get(id),
                        dialect.literal(kind.names().get(id)),
                        dialect.literal(texts == null ? "" : texts.get(id))))
            .toList();
    return new Names(
        kind.type(), kind.type().toUpperCase(Locale.ROOT), kind.about(), texts != null, names);
  }

  private Block block(Records records) {
    return new Block(
        dialect.block(records.name()), records.about(), dialect.lines(DataLine.of(records)));
  }

  private List<Codes> codes(PackedGame packed, Variables variables) {
    List<Code> specials =
        List.of(
            code("none", Table.NONE),
            code("player", Player.ID),
            code("sure", Rule.SURE),
            code("own state", variables.ownState()),
            code("own relation", variables.ownRelation()),
            code("own place", variables.ownPlace()));
    List<Code> offsets = new ArrayList<>();
    for (Map.Entry<String, Integer> offset : packed.offsets().entrySet()) {
      offsets.add(code(offset.getKey(), offset.getValue()));
    }
    List<Code> fields = new ArrayList<>();
    for (Records records : packed.records()) {
      int index = dialect.firstIndex();
      for (String field : records.fields()) {
        fields.add(code(field, index++));
      }
    }
    List<Code> verbs =
        Arrays.stream(PackedExpressions.Op.values())
            .map(
                op ->
                    code(
                        "op " + op.name().toLowerCase(Locale.ROOT).replace('_', ' '), op.ordinal()))
            .toList();
    return List.of(
        new Codes("What stands in for an id, and the chance of a row that has none.", specials),
        new Codes("Where each kind of value starts in a world, after the states.", offsets),
        new Codes("The fields of the records. Offers and success states run to the end.", fields),
        new Codes("The verbs of conditions.", verbs));
  }

  private Code code(String phrase, int value) {
    return new Code(dialect.constant(phrase), value);
  }
}
