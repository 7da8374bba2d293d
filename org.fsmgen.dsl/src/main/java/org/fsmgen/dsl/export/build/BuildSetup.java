package org.fsmgen.dsl.export.build;

import com.google.inject.Guice;
import com.google.inject.Injector;
import org.eclipse.xtext.generator.IGenerator2;
import org.eclipse.xtext.generator.IOutputConfigurationProvider;
import org.eclipse.xtext.validation.IResourceValidator;
import org.fsmgen.dsl.GameRuntimeModule;
import org.fsmgen.dsl.GameStandaloneSetup;

/** Only builds bind the generator: a language server would run it after every keystroke. */
public class BuildSetup extends GameStandaloneSetup {
  /** What a build adds to the language. */
  public static class BuildModule extends GameRuntimeModule {
    public Class<? extends IGenerator2> bindIGenerator2() {
      return GameGenerator.class;
    }

    public Class<? extends IOutputConfigurationProvider> bindIOutputConfigurationProvider() {
      return Outlets.class;
    }

    public Class<? extends IResourceValidator> bindIResourceValidator() {
      return ProvingValidator.class;
    }
  }

  @Override
  public Injector createInjector() {
    return Guice.createInjector(new BuildModule());
  }
}
