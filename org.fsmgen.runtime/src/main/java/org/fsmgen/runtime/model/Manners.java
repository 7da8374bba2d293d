package org.fsmgen.runtime.model;

import java.util.List;

/** The {@code valid} and {@code prefer} lines of an agent or a group, in the order of rules. */
public record Manners(List<Valid> valids, List<Prefer> prefers) {
  public static final Manners NONE = new Manners(List.of(), List.of());

  public Manners {
    valids = List.copyOf(valids);
    prefers = List.copyOf(prefers);
  }
}
