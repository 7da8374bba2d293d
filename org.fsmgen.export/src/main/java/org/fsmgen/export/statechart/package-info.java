/** Each agent as a W3C statechart. */
package org.fsmgen.export.statechart;
