package org.fsmgen.dsl;

import com.google.inject.Binder;
import java.nio.charset.StandardCharsets;
import org.eclipse.emf.ecore.util.Diagnostician;
import org.eclipse.xtext.conversion.IValueConverterService;
import org.eclipse.xtext.formatting2.IFormatter2;
import org.eclipse.xtext.linking.ILinker;
import org.eclipse.xtext.linking.ILinkingDiagnosticMessageProvider;
import org.eclipse.xtext.naming.IQualifiedNameProvider;
import org.eclipse.xtext.naming.SimpleNameProvider;
import org.eclipse.xtext.parser.IEncodingProvider;
import org.eclipse.xtext.parser.IParser;
import org.eclipse.xtext.resource.IDefaultResourceDescriptionStrategy;
import org.eclipse.xtext.resource.IResourceDescription;
import org.eclipse.xtext.resource.XtextResource;
import org.fsmgen.dsl.formatting.GameFormatter;
import org.fsmgen.dsl.resource.DeclarationLinker;
import org.fsmgen.dsl.resource.GameResource;
import org.fsmgen.dsl.resource.ImportAwareDescriptions;
import org.fsmgen.dsl.scoping.UnknownNames;
import org.fsmgen.dsl.syntax.GameValueConverters;
import org.fsmgen.dsl.syntax.GuardedParser;
import org.fsmgen.dsl.validation.GameValidator;

/** Where the language departs from Xtext's defaults. */
public class GameRuntimeModule extends AbstractGameRuntimeModule {
  @Override
  public Class<? extends XtextResource> bindXtextResource() {
    return GameResource.class;
  }

  @Override
  public void configureRuntimeEncodingProvider(Binder binder) {
    binder
        .bind(IEncodingProvider.class)
        .annotatedWith(org.eclipse.xtext.service.DispatchingProvider.Runtime.class)
        .toInstance(uri -> StandardCharsets.UTF_8.name());
  }

  @Override
  public Class<? extends IParser> bindIParser() {
    return GuardedParser.class;
  }

  @Override
  public Class<? extends ILinker> bindILinker() {
    return DeclarationLinker.class;
  }

  @Override
  public Class<? extends IValueConverterService> bindIValueConverterService() {
    return GameValueConverters.class;
  }

  @Override
  public Class<? extends IQualifiedNameProvider> bindIQualifiedNameProvider() {
    return SimpleNameProvider.class;
  }

  public Class<? extends IResourceDescription.Manager> bindIResourceDescriptionManager() {
    return ImportAwareDescriptions.class;
  }

  public Class<? extends IDefaultResourceDescriptionStrategy> bindDescriptionStrategy() {
    return ImportAwareDescriptions.Strategy.class;
  }

  public Class<? extends IFormatter2> bindIFormatter2() {
    return GameFormatter.class;
  }

  public Class<? extends ILinkingDiagnosticMessageProvider> bindLinkingMessages() {
    return UnknownNames.class;
  }

  @Override
  @org.eclipse.xtext.service.SingletonBinding
  public Class<? extends Diagnostician> bindDiagnostician() {
    return GameValidator.RootOnly.class;
  }
}
