/** The language server, which every editor shares. */
package org.fsmgen.dsl.ide;
