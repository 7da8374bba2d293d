package org.fsmgen.export;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Holds an export in memory, so that nothing is written unless all of it can be. */
public final class ExportedFiles {
  private final Map<String, String> texts = new LinkedHashMap<>();

  private final List<String> notes = new ArrayList<>();

  /** Tells the author something that the files lack, as a clause without a full stop. */
  public void note(String note) {
    notes.add(note);
  }

  public List<String> notes() {
    return Collections.unmodifiableList(notes);
  }

  public void add(String path, CharSequence text) {
    texts.put(path, text.toString());
  }

  /** Each file's text by its relative path, written with {@code /}. */
  public Map<String, String> texts() {
    return Collections.unmodifiableMap(texts);
  }
}
