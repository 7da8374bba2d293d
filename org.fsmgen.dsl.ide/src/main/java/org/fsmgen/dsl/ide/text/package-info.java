/** Reads text that is still being typed. */
package org.fsmgen.dsl.ide.text;
