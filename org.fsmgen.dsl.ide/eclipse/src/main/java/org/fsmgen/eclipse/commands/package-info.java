/** What menus, keys and lenses do. */
package org.fsmgen.eclipse.commands;
