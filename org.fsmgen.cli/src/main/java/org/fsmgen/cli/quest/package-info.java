/** The subcommands of the quest half: check, evolve, analyze and play. */
package org.fsmgen.cli.quest;
