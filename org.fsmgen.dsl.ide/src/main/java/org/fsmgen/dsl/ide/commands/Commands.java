package org.fsmgen.dsl.ide.commands;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.eclipse.emf.common.util.URI;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.fsmgen.dsl.game.GameFile;
import org.fsmgen.dsl.ide.proof.Proofs;
import org.fsmgen.dsl.ide.proof.SoundGame;
import org.fsmgen.dsl.ide.workspace.ClientUris;
import org.fsmgen.dsl.ide.workspace.DiskWatch;
import org.fsmgen.dsl.ide.workspace.Editor;
import org.fsmgen.dsl.ide.workspace.GameFiles;
import org.fsmgen.dsl.ide.workspace.KnownFiles;
import org.fsmgen.dsl.ide.workspace.Refusal;
import org.fsmgen.dsl.ide.workspace.RequestQueue;
import org.fsmgen.dsl.resource.GameResource;
import org.fsmgen.dsl.validation.GameChecker;
import org.fsmgen.jobs.report.Prose;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.table.Rows;

/** Answers {@code workspace/executeCommand}, and tells the author how each command ended. */
public class Commands {
  public static final String EVOLVE = "fsmgen.evolve";
  public static final String ANALYZE = "fsmgen.analyze";
  public static final String APPLY_EDIT = "fsmgen.applyEdit";
  private static final String EXPORT = "fsmgen.export";
  private static final String EXPORT_FORMATS = "fsmgen.exportFormats";
  private static final String GAMES = "fsmgen.games";
  public static final List<String> ALL =
      List.of(EVOLVE, ANALYZE, EXPORT, EXPORT_FORMATS, GAMES, APPLY_EDIT);

  private static final double SECONDS = 300;

  @Inject private RunningCommands jobs;
  @Inject private RequestQueue queue;
  @Inject private KnownFiles known;
  @Inject private GameFiles files;
  @Inject private DiskWatch disk;
  @Inject private Proofs proofs;
  @Inject private GameChecker checker;
  @Inject private ClientUris uris;
  @Inject private Editor editor;

  @SuppressWarnings("FutureReturnValueIgnored") // Every failure ends in the answer.
  public CompletableFuture<Object> execute(ExecuteCommandParams params) {
    if (params.getCommand().equals(EXPORT_FORMATS)) {
      return CompletableFuture.completedFuture(ExportCommand.choices());
    }
    if (params.getCommand().equals(GAMES)) {
      URI file = uris.toUri(argument(params, 0, "the URI of a game"));
      return queue.runRead(cancel -> gamesOf(file).stream().map(uris::toUriString).toList());
    }
    if (params.getCommand().equals(APPLY_EDIT)) {
      return editor
          .client()
          .applyEdit(new ApplyWorkspaceEditParams(edit(params)))
          .thenApply(it -> it);
    }
    SlowCommand job =
        switch (params.getCommand()) {
          case EVOLVE -> new EvolveCommand();
          case ANALYZE -> new AnalyzeCommand(argument(params, 1));
          case EXPORT -> new ExportCommand(argument(params, 1, "a format"), folder(params));
          default -> throw new Refusal("there is no command " + params.getCommand());
        };
    URI file = uris.toUri(argument(params, 0, "the URI of a game"));
    Limits limits = Limits.ofSeconds(SECONDS);
    CompletableFuture<Object> answer = new CompletableFuture<>();
    answer.whenComplete((outcome, cancelled) -> limits.cancel());
    queue
        .runRead(cancel -> gameOf(file))
        .thenCompose(
            game ->
                jobs.start(job, game, limits, params.getWorkDoneToken())
                    .thenCompose(
                        outcome ->
                            queue.runRead(
                                cancel -> isCurrent(game) ? outcome : outcome.overtaken())))
        .exceptionally(failure -> Outcome.failed(Refusal.toError(failure).getMessage()))
        .thenAccept(outcome -> answer.complete(tell(outcome)));
    return answer;
  }

  private boolean isCurrent(SoundGame game) {
    disk.catchUp();
    return files
        .get(game.file())
        .flatMap(checker::rowsOf)
        .map(Rows::game)
        .filter(game.rows().game()::equals)
        .isPresent();
  }

  private static WorkspaceEdit edit(ExecuteCommandParams params) {
    if (params.getArguments() != null
        && params.getArguments().size() == 1
        && params.getArguments().get(0) instanceof JsonObject edit) {
      return new MessageJsonHandler(Map.of()).getGson().fromJson(edit, WorkspaceEdit.class);
    }
    throw new Refusal(APPLY_EDIT + " needs an edit as its argument");
  }

  private Outcome tell(Outcome outcome) {
    queue.post(disk::catchUp);
    editor.show(
        outcome.ok() ? MessageType.Info : MessageType.Warning, "fsmgen: " + outcome.message());
    return outcome;
  }

  /** At least one. */
  private List<URI> gamesOf(URI file) {
    String name = ClientUris.nameOf(file);
    disk.catchUp();
    GameResource resource = files.get(file).orElseThrow(() -> new Refusal("cannot open " + name));
    if (resource.file().map(GameFile::getTitle).isEmpty()) {
      known.readAll();
    }
    List<URI> games = proofs.gamesOf(file).stream().map(GameResource::getURI).toList();
    if (games.isEmpty()) {
      throw new Refusal(name + " has no 'game' line, and no game imports it");
    }
    return games;
  }

  private SoundGame gameOf(URI file) {
    List<URI> games = gamesOf(file);
    if (games.size() > 1) {
      String names = Prose.all(games.stream().map(ClientUris::nameOf).toList());
      throw new Refusal(
          ClientUris.nameOf(file) + " is a part of " + names + "; open the game that you mean");
    }
    return files
        .get(games.get(0))
        .flatMap(game -> SoundGame.of(checker.check(game)))
        .orElseThrow(
            () -> new Refusal(ClientUris.nameOf(games.get(0)) + " has errors; mend them first"));
  }

  private Path folder(ExecuteCommandParams params) {
    String folder = argument(params, 2, "the URI of a folder");
    return ClientUris.pathOf(uris.toUri(folder))
        .filter(path -> folder.startsWith("file:"))
        .orElseThrow(() -> new Refusal(folder + " is not the URI of a folder on this machine"));
  }

  private static String argument(ExecuteCommandParams params, int index, String what) {
    return argument(params, index)
        .orElseThrow(
            () ->
                new Refusal(
                    params.getCommand() + " needs " + what + " as argument " + (index + 1)));
  }

  private static Optional<String> argument(ExecuteCommandParams params, int index) {
    List<Object> arguments = Objects.requireNonNullElse(params.getArguments(), List.of());
    return index < arguments.size()
            && arguments.get(index) instanceof JsonPrimitive text
            && text.isString()
        ? Optional.of(text.getAsString())
        : Optional.empty();
  }
}
