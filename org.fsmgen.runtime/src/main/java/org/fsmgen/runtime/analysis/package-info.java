/**
 * Exact answers about a game under a table: each is shown by a play, ruled out, or unknown.
 *
 * <p>A question is cut to its cone of influence ({@code slice}). The {@link Scheduler} then gives
 * it to each {@code engine} in rounds of growing budgets: breadth-first search ({@code split},
 * {@code search}, {@code compose}), {@code guided} search, and {@code abstraction} on decision
 * diagrams.
 */
package org.fsmgen.runtime.analysis;
