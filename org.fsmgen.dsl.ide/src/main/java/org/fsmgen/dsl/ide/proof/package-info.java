/** Analyses games in the background, and shows the answers in the margin. */
package org.fsmgen.dsl.ide.proof;
