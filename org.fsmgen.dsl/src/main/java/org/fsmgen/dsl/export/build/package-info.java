/** The language as {@code xtext-maven-plugin} runs it: it proves each game, then exports it. */
package org.fsmgen.dsl.export.build;
