/**
 * The game as immutable records.
 *
 * <p>Things refer to each other by id: the place of the thing in its list in {@link
 * org.fsmgen.runtime.model.Game}, which is the order of declaration.
 */
package org.fsmgen.runtime.model;
