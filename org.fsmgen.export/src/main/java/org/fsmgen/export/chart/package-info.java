/**
 * Each agent's state machine and each quest's dependencies. {@link org.fsmgen.export.chart.Charts}
 * says what a chart holds and {@link org.fsmgen.export.chart.Layout} where it goes; neither knows
 * how it is drawn.
 */
package org.fsmgen.export.chart;
