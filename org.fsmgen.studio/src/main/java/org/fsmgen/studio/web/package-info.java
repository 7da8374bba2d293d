/** HTTP: who may ask, the page's files, and calls as JSON. It knows nothing of games. */
package org.fsmgen.studio.web;
