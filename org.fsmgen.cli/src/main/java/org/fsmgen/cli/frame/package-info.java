/** What subcommands share: streams, exit codes, options, loading and the printing of messages. */
package org.fsmgen.cli.frame;
