<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.fsmgen.eclipse.feature" label="fsmgen Game Editor" version="${bundle.version}" provider-name="fsmgen">
  <description>Write RPG quests in .game files, with the proof that they can be won in the margin.</description>
  <plugin id="org.fsmgen.eclipse" version="${bundle.version}" unpack="false"/>
</feature>
