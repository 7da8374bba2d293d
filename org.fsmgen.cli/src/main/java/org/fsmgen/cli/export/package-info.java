/** The subcommand that exports a game. */
package org.fsmgen.cli.export;
