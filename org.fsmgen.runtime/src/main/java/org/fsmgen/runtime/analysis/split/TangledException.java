package org.fsmgen.runtime.analysis.split;

/** The parts depend on each other in too many ways, so the slice has to be searched whole. */
public final class TangledException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public TangledException() {
    super(null, null, false, false);
  }
}
