/** What is stored: versioned JSON, in files that are replaced whole or not at all. */
package org.fsmgen.runtime.io;
