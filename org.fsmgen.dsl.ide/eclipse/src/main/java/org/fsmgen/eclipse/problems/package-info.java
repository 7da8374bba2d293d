/** Markers and their quick fixes. */
package org.fsmgen.eclipse.problems;
