/** Sets of worlds as interval decision diagrams, and their closure under moves by saturation. */
package org.fsmgen.runtime.analysis.diagram;
