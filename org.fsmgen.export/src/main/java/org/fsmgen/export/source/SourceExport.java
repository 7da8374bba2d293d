package org.fsmgen.export.source;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.fsmgen.export.Export;
import org.fsmgen.export.ExportException;
import org.fsmgen.export.ExportOptions;
import org.fsmgen.export.ExportedFiles;
import org.fsmgen.export.naming.Words;
import org.fsmgen.export.source.format1.FormatOne;
import org.fsmgen.export.template.SourceView;
import org.fsmgen.export.template.SourceView.Block;
import org.fsmgen.export.template.SourceView.Code;
import org.fsmgen.export.template.SourceView.Name;
import org.fsmgen.export.template.SourceView.Names;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.save.SaveFormat;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;

/** A game as one source file without dependencies. */
public final class SourceExport implements Export {
  /** Keeps the class's name apart from every name that it holds or uses. */
  private static final String SUFFIX = "World";

  private static final int WORDS_ON_A_LINE = 5;

  private final Dialect dialect;

  public SourceExport(Dialect dialect) {
    this.dialect = dialect;
  }

  @Override
  public void write(Table table, ExportOptions options, ExportedFiles files)
      throws ExportException {

    SaveFormat saves = new SaveFormat(table);
    Variables variables = new Variables(table.game());
    PackedGame packed = new PackedGame(table);
    LeftOut.report(table, packed.wills(), files);
    PackedNames words = new PackedNames(saves, variables);
    List<Records> records =
        Stream.concat(packed.records(words).stream(), words.records().stream()).toList();
    List<Names> kinds = new ArrayList<>();
    for (Kind kind : Kind.allOf(table.game())) {
      kinds.add(names(kind, table.game()));
    }
    String type = Words.ascii(options.name()).pascal() + SUFFIX;
    SourceView view =
        new SourceView(
            type,
            dialect.namespace(options.namespace()),
            dialect.literal(table.game().title()),
            dialect.literal(saves.header()),
            FormatOne.header(table),
            table.game().agents().stream().anyMatch(agent -> agent.start() == Agent.NO_STATE),
            kinds,
            StepForms.PARTS,
            StepForms.FORMS,
            codes(variables),
            records.stream().map(this::block).toList(),
            dialect.words(Lists.partition(words.words(), WORDS_ON_A_LINE)));
    files.add(dialect.path(type, options.namespace()), PlainSource.of(dialect, view));
  }

  private Names names(Kind kind, Game game) throws ExportException {
    List<String> members = dialect.members(dialect.usesNames() ? kind.names() : kind.phrases());
    List<String> texts = kind.texts();
    StableNumbers numbers = new StableNumbers(kind.type().toLowerCase(Locale.ROOT));
    boolean isNumbered = dialect.storesNumbers() && !kind.isFixed();
    // An exchange may be written twice.
    Multiset<String> seen = HashMultiset.create();
    List<Name> names = new ArrayList<>();
    for (String name : kind.names()) {
      int id = names.size();
      names.add(
          new Name(
              id,
              isNumbered ? numbers.of(name + "'".repeat(seen.add(name, 1))) : id,
              members.get(id),
              dialect.literal(name),
              dialect.literal(texts == null ? "" : texts.get(id))));
    }
    List<Name> former = new ArrayList<>();
    for (Map.Entry<String, Integer> old : kind.former(game).entrySet()) {
      int id = old.getValue();
      former.add(
          new Name(
              id,
              isNumbered ? numbers.of(old.getKey()) : id,
              members.get(id),
              dialect.literal(old.getKey()),
              dialect.literal("")));
    }
    return new Names(
        kind.type(),
        kind.type().toUpperCase(Locale.ROOT),
        kind.about(),
        texts != null,
        names,
        former);
  }

  private Block block(Records records) {
    return new Block(records.name(), records.about(), dialect.lines(DataLine.of(records)));
  }

  /** What the calls that read a world need to find a value. */
  private List<Code> codes(Variables variables) {
    List<Code> codes = new ArrayList<>();
    for (Sort sort :
        List.of(Sort.RELATION, Sort.HOLDER, Sort.COUNTER, Sort.PLACE, Sort.STAGE, Sort.BUILD)) {
      codes.add(code(sort.plural() + " at", variables.of(sort, 0)));
    }
    codes.addAll(
        List.of(
            code("facts at", variables.fact(0)),
            code("flags at", variables.flag(0)),
            code("quests at", variables.playCount()),
            code("own relation", variables.ownRelation()),
            code("own traits", variables.trait(Variables.SELF, 0)),
            code("player", Player.ID)));
    return codes;
  }

  private Code code(String phrase, int value) {
    return new Code(dialect.constant(phrase), value);
  }
}
