/** The commands that serve editors. */
package org.fsmgen.cli.editor;
