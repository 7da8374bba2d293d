/**
 * The {@code .game} language. Outside an editor, {@link org.fsmgen.dsl.GameLoader} is the way in.
 */
package org.fsmgen.dsl;
