/** {@code fsmgen play}: a game at the keyboard, or from a pipe. */
package org.fsmgen.cli.play;
