/** The {@code fsmgen} command. Each family of subcommands has a package below this one. */
package org.fsmgen.cli;
