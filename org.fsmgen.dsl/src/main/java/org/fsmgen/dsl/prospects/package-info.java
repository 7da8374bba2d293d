/**
 * Cheap, one-sided answers about what can happen in a game under any table.
 *
 * <p>All rest on a relaxation in which nothing is ever lost. What it rules out cannot happen in any
 * play; what it allows may still be impossible.
 */
package org.fsmgen.dsl.prospects;
