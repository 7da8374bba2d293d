/**
 * The Xtend templates and the views that fill them. A view holds text that is already escaped for
 * its target, so a template only arranges it.
 *
 * <p>Nothing here may use more than the JDK: the build hands the Xtend compiler this package alone.
 */
package org.fsmgen.export.template;
