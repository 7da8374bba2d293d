<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="org.fsmgen.eclipse.game" name="fsmgen Game" base-type="org.eclipse.core.runtime.text"
                  file-extensions="game" default-charset="UTF-8"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editorContentTypeBinding contentTypeId="org.fsmgen.eclipse.game" editorId="org.eclipse.ui.genericeditor.GenericEditor"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.icons">
    <icon contentType="org.fsmgen.eclipse.game" icon="icons/game.png"/>
  </extension>

  <!-- Highlighting -->
  <extension point="org.eclipse.core.filebuffers.documentSetup">
    <participant contentTypeId="org.fsmgen.eclipse.game" class="org.fsmgen.eclipse.text.Partitions"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.presentationReconcilers">
    <presentationReconciler contentType="org.fsmgen.eclipse.game" class="org.fsmgen.eclipse.text.Highlighting"/>
  </extension>
  <extension point="org.eclipse.ui.themes">
    <themeElementCategory id="org.fsmgen.eclipse.colours" label="fsmgen"/>
    <colorDefinition id="org.fsmgen.eclipse.keyword" categoryId="org.fsmgen.eclipse.colours" label="Keywords" value="127,0,85"/>
    <colorDefinition id="org.fsmgen.eclipse.constant" categoryId="org.fsmgen.eclipse.colours" label="Constants" value="0,92,197"/>
    <colorDefinition id="org.fsmgen.eclipse.string" categoryId="org.fsmgen.eclipse.colours" label="Strings" value="42,0,255"/>
    <colorDefinition id="org.fsmgen.eclipse.comment" categoryId="org.fsmgen.eclipse.colours" label="Comments" value="63,127,95"/>
  </extension>
  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="css/dark.css">
      <themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/>
    </stylesheet>
  </extension>

  <!-- Problems. They are not kept between sessions, since the files may change meanwhile. -->
  <extension point="org.eclipse.core.resources.markers" id="problem" name="Game Problem">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
  </extension>
  <extension point="org.eclipse.ui.ide.markerResolution">
    <markerResolutionGenerator markerType="org.fsmgen.eclipse.problem" class="org.fsmgen.eclipse.problems.QuickFixes"/>
  </extension>

  <!-- Help while writing -->
  <extension point="org.eclipse.ui.genericeditor.contentAssistProcessors">
    <contentAssistProcessor contentType="org.fsmgen.eclipse.game" class="org.fsmgen.eclipse.assist.Completions"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.hoverProviders">
    <hoverProvider id="org.fsmgen.eclipse.hover" contentType="org.fsmgen.eclipse.game" class="org.fsmgen.eclipse.assist.Hovers"/>
  </extension>
  <extension point="org.eclipse.ui.workbench.texteditor.hyperlinkDetectors">
    <hyperlinkDetector id="org.fsmgen.eclipse.declarations" name="Game Declaration"
                       targetId="org.eclipse.ui.genericeditor.GenericEditor" class="org.fsmgen.eclipse.assist.Declarations"/>
  </extension>
  <extension point="org.eclipse.ui.workbench.texteditor.codeMiningProviders">
    <codeMiningProvider id="org.fsmgen.eclipse.margins" label="Proofs and evolved states of games" class="org.fsmgen.eclipse.assist.Margins">
      <enabledWhen>
        <with variable="editorInput">
          <test property="org.fsmgen.eclipse.isGame"/>
        </with>
      </enabledWhen>
    </codeMiningProvider>
  </extension>
  <extension point="org.eclipse.core.expressions.propertyTesters">
    <propertyTester id="org.fsmgen.eclipse.inputs" namespace="org.fsmgen.eclipse" properties="isGame"
                    type="org.eclipse.ui.IEditorInput" class="org.fsmgen.eclipse.text.GameInputs"/>
  </extension>

  <!-- Commands -->
  <extension point="org.eclipse.ui.contexts">
    <context id="org.fsmgen.eclipse.editing" name="Editing a Game" parentId="org.eclipse.ui.genericeditor.genericEditorContext"/>
  </extension>
  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.fsmgen.eclipse.gameIsActive">
      <with variable="activeEditorInput">
        <instanceof value="org.eclipse.ui.IEditorInput"/>
        <test property="org.fsmgen.eclipse.isGame"/>
      </with>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <category id="org.fsmgen.eclipse.commands" name="fsmgen"/>
    <command id="org.fsmgen.eclipse.evolve" categoryId="org.fsmgen.eclipse.commands" name="Evolve" description="Evolve the game's table"/>
    <command id="org.fsmgen.eclipse.analyze" categoryId="org.fsmgen.eclipse.commands" name="Analyse" description="Show the ways and softlocks of each quest"/>
    <command id="org.fsmgen.eclipse.format" categoryId="org.fsmgen.eclipse.commands" name="Format" description="Format the game file"/>
    <command id="org.fsmgen.eclipse.rename" categoryId="org.fsmgen.eclipse.commands" name="Rename..." description="Rename in every game file"/>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.fsmgen.eclipse.evolve" class="org.fsmgen.eclipse.commands.Evolve">
      <activeWhen><reference definitionId="org.fsmgen.eclipse.gameIsActive"/></activeWhen>
    </handler>
    <handler commandId="org.fsmgen.eclipse.analyze" class="org.fsmgen.eclipse.commands.Analyze">
      <activeWhen><reference definitionId="org.fsmgen.eclipse.gameIsActive"/></activeWhen>
    </handler>
    <handler commandId="org.fsmgen.eclipse.format" class="org.fsmgen.eclipse.commands.Format">
      <activeWhen><reference definitionId="org.fsmgen.eclipse.gameIsActive"/></activeWhen>
    </handler>
    <handler commandId="org.fsmgen.eclipse.rename" class="org.fsmgen.eclipse.commands.Rename">
      <activeWhen><reference definitionId="org.fsmgen.eclipse.gameIsActive"/></activeWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="M1+M2+F" commandId="org.fsmgen.eclipse.format" contextId="org.fsmgen.eclipse.editing"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+R" commandId="org.fsmgen.eclipse.rename" contextId="org.fsmgen.eclipse.editing"
         schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="popup:#TextEditorContext?after=additions">
      <separator name="org.fsmgen.eclipse" visible="true"/>
      <command commandId="org.fsmgen.eclipse.evolve" icon="icons/game.png">
        <visibleWhen><reference definitionId="org.fsmgen.eclipse.gameIsActive"/></visibleWhen>
      </command>
      <command commandId="org.fsmgen.eclipse.analyze">
        <visibleWhen><reference definitionId="org.fsmgen.eclipse.gameIsActive"/></visibleWhen>
      </command>
      <command commandId="org.fsmgen.eclipse.format">
        <visibleWhen><reference definitionId="org.fsmgen.eclipse.gameIsActive"/></visibleWhen>
      </command>
      <command commandId="org.fsmgen.eclipse.rename">
        <visibleWhen><reference definitionId="org.fsmgen.eclipse.gameIsActive"/></visibleWhen>
      </command>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.ui.views">
    <view id="org.fsmgen.eclipse.report" name="Game Analysis" icon="icons/game.png" class="org.fsmgen.eclipse.commands.ReportView"/>
  </extension>
</plugin>
