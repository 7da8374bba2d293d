/** Starts the language server and speaks to it. */
package org.fsmgen.eclipse.server;
