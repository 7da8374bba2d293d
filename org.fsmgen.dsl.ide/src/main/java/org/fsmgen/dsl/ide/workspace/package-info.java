/** The files that the server knows: open, on disk and imported. */
package org.fsmgen.dsl.ide.workspace;
