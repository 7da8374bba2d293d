/** Help while writing: completion, hovers, links and lenses. */
package org.fsmgen.eclipse.assist;
