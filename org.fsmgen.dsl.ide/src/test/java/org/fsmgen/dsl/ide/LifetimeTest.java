package org.fsmgen.dsl.ide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.eclipse.lsp4j.DocumentColorParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LifetimeTest {
  @TempDir Path folder;

  @Test
  void shutdownAndExitEndItInOrder() {
    try (Session session = Session.in(folder)) {
      assertThat(Session.answer(session.server.shutdown())).isNull();
      session.server.exit();
      assertThat(Session.answer(session.ended)).isTrue();
    }
  }

  @Test
  void exitWithoutShutdownIsNotOrderly() {
    try (Session session = Session.in(folder)) {
      session.server.exit();
      assertThat(Session.answer(session.ended)).isFalse();
    }
  }

  @Test
  void itEndsWithItsInput() throws IOException {
    try (Session session = Session.in(folder)) {
      session.toServer.close();
      assertThat(Session.answer(session.ended)).isTrue();
    }
  }

  @Test
  void itEndsWithTheEditorsProcess() throws IOException {
    // A program of the JDK that waits for input.
    Path waiter = Path.of(System.getProperty("java.home"), "bin", "jdb");
    Process editor = new ProcessBuilder(waiter.toString()).start();
    InitializeParams params = Session.params("{}");
    params.setProcessId((int) editor.pid());
    try (Session session = new Session(folder, params)) {
      assertThat(session.ended).isNotDone();
      editor.destroy();
      assertThat(Session.answer(session.ended)).isTrue();
    } finally {
      editor.destroy();
    }
  }

  @Test
  void aRequestThatItLacksIsRefusedWithoutAStackTrace() {
    try (Session session = Session.in(folder)) {
      Buffer town = session.open("town.game", Samples.WHOLE);
      assertThatThrownBy(
              () -> Session.answer(town.service.documentColor(new DocumentColorParams(town.id))))
          .cause()
          .isInstanceOfSatisfying(
              ResponseErrorException.class,
              refused -> {
                assertThat(refused.getResponseError().getCode()).isEqualTo(-32601);
                assertThat(refused.getResponseError().getData()).isNull();
              });
      town.awaitCodes();
    }
  }
}
