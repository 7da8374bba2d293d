/** The quest half, as the page shows it: charts, tables, the report, play and evolution. */
package org.fsmgen.studio.quests;
