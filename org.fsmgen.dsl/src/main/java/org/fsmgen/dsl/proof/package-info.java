/** The findings of analysis as diagnostics, for the command line, editors and builds alike. */
package org.fsmgen.dsl.proof;
