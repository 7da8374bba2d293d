/** The subcommands that prove quests: check, evolve, analyze and mend. */
package org.fsmgen.cli.quest;
