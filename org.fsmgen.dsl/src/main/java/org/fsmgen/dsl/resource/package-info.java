/** Files: reading them, following their imports, and finding places in them. */
package org.fsmgen.dsl.resource;
