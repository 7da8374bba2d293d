/**
 * Exports of a game with its table. {@link org.fsmgen.export.Exporter} is the one way in, for the
 * command line, the editors and Maven builds.
 */
package org.fsmgen.export;
