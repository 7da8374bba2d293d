/**
 * A whole game with its table as JSON, so that a program can play, plan and simulate it without the
 * language. Things refer to each other by name; source positions are left out.
 */
package org.fsmgen.runtime.io.compiled;
