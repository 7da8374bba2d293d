package org.fsmgen.runtime.model;

/** Something that the author named. Its position is that of the name. */
public interface Declared {
  String name();

  Position position();
}
