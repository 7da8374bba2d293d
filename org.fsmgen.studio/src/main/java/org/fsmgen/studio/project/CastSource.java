package org.fsmgen.studio.project;

import org.fsmgen.runtime.cast.Cast;
import org.fsmgen.studio.web.Call;
import org.fsmgen.studio.web.Rejection;

/** Gives the cast that the designer is working on. */
@FunctionalInterface
public interface CastSource {
  /** For the call's game and seed. */
  Cast cast(Call call) throws Rejection;
}
