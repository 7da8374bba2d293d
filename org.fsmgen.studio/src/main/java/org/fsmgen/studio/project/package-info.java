/** The game and its table as they are on disk now. */
package org.fsmgen.studio.project;
