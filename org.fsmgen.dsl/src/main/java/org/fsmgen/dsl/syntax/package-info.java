/** What tokens mean, and what to tell an author whose text does not parse. */
package org.fsmgen.dsl.syntax;
