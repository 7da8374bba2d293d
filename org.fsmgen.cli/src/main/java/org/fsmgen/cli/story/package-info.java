/** The commands that run characters: {@code plan}, {@code cast} and {@code simulate}. */
package org.fsmgen.cli.story;
