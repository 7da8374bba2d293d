/**
 * The Eclipse plug-in: games in the Generic Editor, served by the language server through LSP4J.
 */
package org.fsmgen.eclipse;
