/** Quick fixes. */
package org.fsmgen.dsl.ide.fixes;
