/**
 * Runs a rule on all worlds at once. What comes out says where it can run, and has one change for
 * each variable: searches play such commands forward, and plans are regressed through them.
 */
package org.fsmgen.runtime.fold;
