package org.fsmgen.cli.story;

import java.io.IOException;
import org.fsmgen.runtime.story.Event;

/** Writes a story out as it runs. */
interface Teller {
  void tell(Event event) throws IOException;

  /** A story that is still running was cut off by the tick limit, or else by time. */
  void end(boolean outOfTicks) throws IOException;
}
