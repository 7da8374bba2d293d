/** Repairs for traps: small edits of the source, each proved before it is offered. */
@NullMarked
package org.fsmgen.dsl.repair;

import org.jspecify.annotations.NullMarked;
