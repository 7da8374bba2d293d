/** The commands that every editor shares: evolve, analyse and export. */
package org.fsmgen.dsl.ide.commands;
