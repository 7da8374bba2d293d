/** The one step from the syntax tree to the runtime's immutable model. */
package org.fsmgen.dsl.lowering;
