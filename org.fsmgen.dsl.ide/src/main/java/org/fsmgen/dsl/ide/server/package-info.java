/** The connection to the editor, and the order in which its requests are served. */
package org.fsmgen.dsl.ide.server;
