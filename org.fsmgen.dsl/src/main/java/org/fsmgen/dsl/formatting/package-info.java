/** Lays out source. It changes nothing but the space between tokens and comments. */
package org.fsmgen.dsl.formatting;
