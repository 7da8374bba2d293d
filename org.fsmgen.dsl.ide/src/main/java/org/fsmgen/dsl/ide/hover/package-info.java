/** Tells what the name under the pointer stands for. */
package org.fsmgen.dsl.ide.hover;
