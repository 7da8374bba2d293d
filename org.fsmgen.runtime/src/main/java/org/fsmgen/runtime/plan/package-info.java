/**
 * How a character decides: the planning graph, the three passes and A*.
 *
 * <p>A game needs only {@link org.fsmgen.runtime.plan.Planner}; {@link
 * org.fsmgen.runtime.plan.Explainer} says why a decision came out as it did.
 */
package org.fsmgen.runtime.plan;
