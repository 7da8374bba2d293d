/** Which names a file sees, and what to tell an author who uses another. */
package org.fsmgen.dsl.scoping;
