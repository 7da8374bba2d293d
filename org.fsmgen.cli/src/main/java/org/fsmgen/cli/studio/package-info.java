/** The command that serves the studio. */
package org.fsmgen.cli.studio;
