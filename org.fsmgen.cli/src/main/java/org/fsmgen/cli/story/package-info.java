/** The commands of the story half: {@code plan}, {@code cast} and {@code simulate}. */
package org.fsmgen.cli.story;
