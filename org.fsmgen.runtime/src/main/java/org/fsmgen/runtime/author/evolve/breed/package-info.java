/** Picks the abilities of bred characters, and proves where none will do. */
package org.fsmgen.runtime.author.evolve.breed;
