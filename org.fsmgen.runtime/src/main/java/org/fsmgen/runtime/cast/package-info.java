/**
 * Bred abilities and appearances. Only the breeders need Jenetics; {@link
 * org.fsmgen.runtime.cast.Cast#written} does without it.
 */
package org.fsmgen.runtime.cast;
