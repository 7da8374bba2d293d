/** The story half, as the page shows it: the cast, the running story and its planning graphs. */
package org.fsmgen.studio.story;
