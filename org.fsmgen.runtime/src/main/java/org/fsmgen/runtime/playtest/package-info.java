/** A game in a person's hands: steps as text, what they did in words, and play with undo. */
package org.fsmgen.runtime.playtest;
