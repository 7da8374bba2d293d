<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.fsmgen.eclipse.feature" label="fsmgen Game Editor" version="${bundle.version}" provider-name="fsmgen">
  <description>Write RPG quests in .game files, with the proof that they can be won in the margin.</description>
  <license>The MIT licence. LICENSE and THIRD-PARTY-NOTICES.txt are at the root of the update site.</license>
  <plugin id="org.fsmgen.eclipse" version="${bundle.version}" unpack="false"/>
</feature>
