package org.fsmgen.export;

import org.fsmgen.runtime.io.compiled.CompiledGame;
import org.fsmgen.runtime.table.Table;

/** The compiled game, which the runtime loads, and its schema. */
final class JsonExport implements Export {
  @Override
  public void write(Table table, ExportOptions options, ExportedFiles files) {
    files.add(options.name() + ".game.json", CompiledGame.text(table));
    files.add(options.name() + ".schema.json", CompiledGame.schema());
  }
}
