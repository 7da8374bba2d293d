/** One play as a shipped game sees it: results, refusals, and saves that outlive patches. */
@NullMarked
package org.fsmgen.runtime.save;

import org.jspecify.annotations.NullMarked;
