/** What a check can find, where it stands, and the words that messages share. */
package org.fsmgen.dsl.diagnostics;
