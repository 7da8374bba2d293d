package org.fsmgen.dsl.export;

import org.eclipse.xtext.generator.IFileSystemAccess;
import org.fsmgen.runtime.io.compiled.CompiledGame;
import org.fsmgen.runtime.table.Table;

/** The compiled game, which the runtime loads, and its schema. */
final class JsonExport implements Export {
  @Override
  public void write(Table table, ExportOptions options, IFileSystemAccess files) {
    files.generateFile(options.name() + ".game.json", CompiledGame.text(table));
    files.generateFile(options.name() + ".schema.json", CompiledGame.schema());
  }
}
