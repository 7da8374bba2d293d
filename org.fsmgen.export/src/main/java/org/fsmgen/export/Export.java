package org.fsmgen.export;

import org.fsmgen.runtime.table.Table;

/** One format. The same table and options give the same text. */
public interface Export {
  void write(Table table, ExportOptions options, ExportedFiles files) throws ExportException;
}
