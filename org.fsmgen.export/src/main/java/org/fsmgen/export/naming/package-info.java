/** Turns an author's names into identifiers and file names that every target accepts. */
package org.fsmgen.export.naming;
