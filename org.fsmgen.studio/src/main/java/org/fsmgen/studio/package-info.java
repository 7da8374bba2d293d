/** {@code fsmgen studio}: a local page that shows a game, and the server that it asks. */
package org.fsmgen.studio;
