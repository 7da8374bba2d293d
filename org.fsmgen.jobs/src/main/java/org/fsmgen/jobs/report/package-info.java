/** A table's score as a report for a designer, kept short however large the game. */
package org.fsmgen.jobs.report;
