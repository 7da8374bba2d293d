package org.fsmgen.dsl.ide.proof;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.inject.Inject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Range;
import org.eclipse.xtext.ide.server.Document;
import org.eclipse.xtext.ide.server.codelens.ICodeLensService;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.util.CancelIndicator;
import org.fsmgen.dsl.game.Declaration;
import org.fsmgen.dsl.game.GameFile;
import org.fsmgen.dsl.game.ObjectiveDecl;
import org.fsmgen.dsl.ide.commands.Commands;
import org.fsmgen.dsl.ide.problems.Checks;
import org.fsmgen.dsl.ide.workspace.ClientUris;
import org.fsmgen.dsl.ide.workspace.Ranges;
import org.fsmgen.dsl.resource.GameResource;
import org.fsmgen.dsl.resource.GameSources;
import org.fsmgen.dsl.resource.Imports;
import org.fsmgen.dsl.resource.Positions;
import org.fsmgen.dsl.scoping.Symbols;

/** Puts "Evolve" over a game's title, and each objective's verdict over it. */
public class Lenses implements ICodeLensService {
  @Inject private Proofs proofs;
  @Inject private Checks checks;
  @Inject private Imports imports;
  @Inject private ClientUris uris;

  @Override
  public List<CodeLens> computeCodeLenses(
      Document document, XtextResource resource, CodeLensParams params, CancelIndicator cancel) {
    checks.catchUp(resource.getURI());
    List<CodeLens> lenses = new ArrayList<>();
    GameSources sources = imports.sourcesOf(resource);
    if (!sources.isPart()) {
      Range title = Ranges.of(sources.titlePosition());
      lenses.add(lens(title, "Evolve", Commands.EVOLVE, resource));
      lenses.add(lens(title, "Analyse", Commands.ANALYZE, resource));
    }
    List<GameResource> games = proofs.gamesOf(resource.getURI());
    for (GameResource game : games) {
      String which = games.size() > 1 ? ClientUris.nameOf(game.getURI()) + ": " : "";
      Map<String, String> summaries = summaries(game);
      for (ObjectiveDecl objective : objectivesIn(sources.root())) {
        // A lens stays while there is an error, or the lines under it would jump at each key.
        String summary =
            summaries.getOrDefault(Symbols.nameOf(objective), "not analysed: the game has errors");
        Range name = Ranges.of(Positions.ofName(objective));
        lenses.add(
            summary.equals(Proof.NEEDS_A_TABLE)
                ? lens(name, which + summary, Commands.EVOLVE, game)
                : lens(name, which + summary, Commands.ANALYZE, game, Symbols.nameOf(objective)));
      }
    }
    return lenses;
  }

  private Map<String, String> summaries(GameResource game) {
    Map<String, String> byName = new HashMap<>();
    proofs
        .of(game.getURI())
        .ifPresent(
            proof ->
                proof
                    .rows()
                    .game()
                    .objectives()
                    .forEach(it -> byName.put(it.name(), proof.summary(it))));
    return byName;
  }

  private static Iterable<ObjectiveDecl> objectivesIn(GameResource resource) {
    return Iterables.filter(
        resource.file().<List<Declaration>>map(GameFile::getDeclarations).orElse(List.of()),
        ObjectiveDecl.class);
  }

  private CodeLens lens(Range range, String title, String command, Resource game, String... more) {
    List<Object> arguments = Lists.<Object>asList(uris.toUriString(game.getURI()), more);
    return new CodeLens(range, new Command(title, command, arguments), null);
  }
}
