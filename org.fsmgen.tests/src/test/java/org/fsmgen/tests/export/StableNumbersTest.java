package org.fsmgen.tests.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.fsmgen.export.ExportException;
import org.fsmgen.export.Format;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StableNumbersTest {
  private static String csharp(String agents) throws ExportException {
    return Sample.of("numbers", "game \"N\" " + agents).export(Format.CSHARP).get("GameWorld.cs");
  }

  /** Scenes hold these numbers. */
  @ParameterizedTest
  @ValueSource(
      strings = {"agent Keeper", "agent Abel agent Keeper agent Zed", "agent Zed agent Keeper"})
  void aNameKeepsItsNumber(String agents) throws ExportException {
    assertThat(csharp(agents)).contains("Keeper = 600765829,");
  }

  @Test
  void theNumberOfAFormerNameStillMeansTheThing() throws ExportException {
    assertThat(csharp("agent Abel agent Warden renamed agent Keeper to Warden"))
        .contains(" 1, 600765829,");
  }

  @Test
  void namesThatWouldShareANumberAreRefused() {
    assertThatThrownBy(() -> csharp("agent Njzxz agent Ndais")).hasMessageContaining("same number");
  }
}
