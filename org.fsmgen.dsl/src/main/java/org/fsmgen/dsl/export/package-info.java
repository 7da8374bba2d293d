/**
 * Exports of a game with its table. {@link org.fsmgen.dsl.export.GameGenerator} is the one way in,
 * for the command line, the editors and Maven builds.
 */
package org.fsmgen.dsl.export;
