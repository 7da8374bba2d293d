<?xml version="1.0" encoding="UTF-8"?>
<site>
  <feature id="org.fsmgen.eclipse.feature" version="${bundle.version}">
    <category name="fsmgen"/>
  </feature>
  <category-def name="fsmgen" label="fsmgen"/>
</site>
