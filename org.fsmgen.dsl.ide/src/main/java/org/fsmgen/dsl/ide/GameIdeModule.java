package org.fsmgen.dsl.ide;

import com.google.common.util.concurrent.MoreExecutors;
import com.google.inject.Binder;
import java.util.concurrent.ExecutorService;
import org.eclipse.xtext.ide.server.DefaultProjectDescriptionFactory;
import org.eclipse.xtext.ide.server.ILanguageServerShutdownAndExitHandler;
import org.eclipse.xtext.ide.server.IMultiRootWorkspaceConfigFactory;
import org.eclipse.xtext.ide.server.IProjectDescriptionFactory;
import org.eclipse.xtext.ide.server.MultiRootWorkspaceConfigFactory;
import org.eclipse.xtext.ide.server.UriExtensions;
import org.eclipse.xtext.ide.server.WorkspaceManager;
import org.eclipse.xtext.ide.server.concurrent.IRequestManager;
import org.fsmgen.dsl.ide.server.Lifetime;
import org.fsmgen.dsl.ide.workspace.ClientUris;
import org.fsmgen.dsl.ide.workspace.GameWorkspace;
import org.fsmgen.dsl.ide.workspace.RequestQueue;

/** Where the language server departs from Xtext's defaults. One injector serves one editor. */
public class GameIdeModule extends AbstractGameIdeModule {
  public void configureServer(Binder binder) {
    binder.bind(IRequestManager.class).to(RequestQueue.class);
    binder.bind(UriExtensions.class).to(ClientUris.class);
    binder.bind(WorkspaceManager.class).to(GameWorkspace.class);
    binder.bind(ILanguageServerShutdownAndExitHandler.class).to(Lifetime.class);
    binder.bind(IMultiRootWorkspaceConfigFactory.class).to(MultiRootWorkspaceConfigFactory.class);
    binder.bind(IProjectDescriptionFactory.class).to(DefaultProjectDescriptionFactory.class);
  }

  /** Completion parses on the thread that asks, which alone may touch the syntax trees. */
  @Override
  public void configureExecutorService(Binder binder) {
    binder.bind(ExecutorService.class).toInstance(MoreExecutors.newDirectExecutorService());
  }
}
