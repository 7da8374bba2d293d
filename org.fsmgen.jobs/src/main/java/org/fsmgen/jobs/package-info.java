/** What every front end offers for a loaded game: prove, evolve and store, prove and export. */
package org.fsmgen.jobs;
