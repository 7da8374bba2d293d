package org.fsmgen.dsl.export;

import org.eclipse.xtext.generator.IFileSystemAccess;
import org.fsmgen.runtime.table.Table;

/** One format. The same table and options give the same text. */
public interface Export {
  void write(Table table, ExportOptions options, IFileSystemAccess files) throws ExportException;
}
