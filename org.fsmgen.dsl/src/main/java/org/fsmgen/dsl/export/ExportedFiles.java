package org.fsmgen.dsl.export;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.eclipse.xtext.generator.IFileSystemAccess;

/** Holds an export in memory, so that nothing is written unless all of it can be. */
public final class ExportedFiles implements IFileSystemAccess {
  private final Map<String, String> texts = new LinkedHashMap<>();

  @Override
  public void generateFile(String path, CharSequence text) {
    texts.put(path, text.toString());
  }

  @Override
  public void generateFile(String path, String outlet, CharSequence text) {
    generateFile(path, text);
  }

  @Override
  public void deleteFile(String path) {
    texts.remove(path);
  }

  /** Each file's text by its relative path, written with {@code /}. */
  public Map<String, String> texts() {
    return Collections.unmodifiableMap(texts);
  }
}
