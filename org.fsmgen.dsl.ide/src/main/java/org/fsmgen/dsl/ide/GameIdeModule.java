package org.fsmgen.dsl.ide;

import com.google.inject.Binder;
import org.eclipse.xtext.ide.DefaultIdeModule;
import org.eclipse.xtext.ide.server.DefaultProjectDescriptionFactory;
import org.eclipse.xtext.ide.server.ILanguageServerShutdownAndExitHandler;
import org.eclipse.xtext.ide.server.IMultiRootWorkspaceConfigFactory;
import org.eclipse.xtext.ide.server.IProjectDescriptionFactory;
import org.eclipse.xtext.ide.server.MultiRootWorkspaceConfigFactory;
import org.eclipse.xtext.ide.server.UriExtensions;
import org.eclipse.xtext.ide.server.WorkspaceManager;
import org.eclipse.xtext.ide.server.codeActions.ICodeActionService2;
import org.eclipse.xtext.ide.server.codelens.ICodeLensService;
import org.eclipse.xtext.ide.server.concurrent.IRequestManager;
import org.eclipse.xtext.ide.server.folding.FoldingRangeService;
import org.eclipse.xtext.ide.server.formatting.FormattingService;
import org.eclipse.xtext.ide.server.hover.IHoverService;
import org.eclipse.xtext.ide.server.occurrences.IDocumentHighlightService;
import org.eclipse.xtext.ide.server.rename.IRenameService2;
import org.fsmgen.dsl.ide.fixes.QuickFixes;
import org.fsmgen.dsl.ide.hover.Hovers;
import org.fsmgen.dsl.ide.names.Folds;
import org.fsmgen.dsl.ide.names.Navigation;
import org.fsmgen.dsl.ide.names.Renaming;
import org.fsmgen.dsl.ide.proof.Lenses;
import org.fsmgen.dsl.ide.server.Formatting;
import org.fsmgen.dsl.ide.server.Lifetime;
import org.fsmgen.dsl.ide.workspace.ClientUris;
import org.fsmgen.dsl.ide.workspace.GameWorkspace;
import org.fsmgen.dsl.ide.workspace.RequestQueue;

/** Where the language server departs from Xtext's defaults. One injector serves one editor. */
public class GameIdeModule extends DefaultIdeModule {
  public void configureServer(Binder binder) {
    binder.bind(IRequestManager.class).to(RequestQueue.class);
    binder.bind(UriExtensions.class).to(ClientUris.class);
    binder.bind(WorkspaceManager.class).to(GameWorkspace.class);
    binder.bind(ILanguageServerShutdownAndExitHandler.class).to(Lifetime.class);
    binder.bind(IMultiRootWorkspaceConfigFactory.class).to(MultiRootWorkspaceConfigFactory.class);
    binder.bind(IProjectDescriptionFactory.class).to(DefaultProjectDescriptionFactory.class);
  }

  public void configureFeatures(Binder binder) {

    binder.bind(IHoverService.class).to(Hovers.class);
    binder.bind(IDocumentHighlightService.class).to(Navigation.class);
    binder.bind(FoldingRangeService.class).to(Folds.class);
    binder.bind(ICodeActionService2.class).to(QuickFixes.class);
    binder.bind(ICodeLensService.class).to(Lenses.class);
    binder.bind(FormattingService.class).to(Formatting.class);
    binder.bind(IRenameService2.class).to(Renaming.class);
  }
}
