/** The story simulation: characters walk, decide and act, one tick at a time, and it is told. */
package org.fsmgen.runtime.story;
