/** What the page shows of a story: the cast, the running story and its planning graphs. */
package org.fsmgen.studio.story;
