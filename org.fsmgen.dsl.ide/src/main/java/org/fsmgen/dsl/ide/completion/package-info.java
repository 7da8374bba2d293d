/** Proposes what may be typed at the caret. */
package org.fsmgen.dsl.ide.completion;
