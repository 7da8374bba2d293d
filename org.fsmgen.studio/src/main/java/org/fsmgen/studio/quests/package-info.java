/** What the page shows of quests: charts, tables, the report, play and evolution. */
package org.fsmgen.studio.quests;
