/** Where names are declared and used: definitions, references, renaming, outlines and colours. */
package org.fsmgen.dsl.ide.names;
