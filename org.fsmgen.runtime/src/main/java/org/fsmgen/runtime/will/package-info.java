/**
 * Plans as controller tables. Regression turns each goal of a character into ordered rows, so that
 * the interpreter, the proofs and every export choose the same deed without a planner.
 */
package org.fsmgen.runtime.will;
