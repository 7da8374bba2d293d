/** Checks files as they change, and tells the editor what is wrong with them. */
package org.fsmgen.dsl.ide.problems;
