package org.fsmgen.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.Range;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An editor that declares next to nothing gets only what every editor knows. */
@SuppressWarnings("deprecation")
class PlainEditorTest {
  @TempDir Path folder;

  @Test
  void getsFlatSymbolsOldKindsPlainTextAndCommands() {
    try (Session session =
        new Session(folder, Session.params("{\"workspace\": {\"applyEdit\": true}}"))) {
      Buffer file =
          session.open("a.game", "states Idle items Key action ask agent Ann { on ask -> Idel }");
      file.awaitCodes("unknown-name");

      assertThat(Session.answer(file.service.documentSymbol(new DocumentSymbolParams(file.id))))
          .hasSize(5)
          .allMatch(it -> it.getLeft().getKind().getValue() <= 18);
      assertThat(Requests.complete(file, file.at("-> §Idel")))
          .isNotEmpty()
          .allMatch(it -> it.getKind().getValue() <= 18);
      assertThat(Requests.hover(file, "Key")).startsWith("item Key");

      CodeActionParams place =
          new CodeActionParams(
              file.id,
              new Range(file.at("Idel"), file.at("Idel")),
              new CodeActionContext(List.of()));
      Command fix = Session.answer(file.service.codeAction(place)).get(0).getLeft();
      session.execute(fix.getCommand(), fix.getArguments().toArray());
      file.apply(session.inbox.edits.get(0).getChanges().get(file.uri));
      assertThat(file.text()).contains("-> Idle");
    }
  }
}
