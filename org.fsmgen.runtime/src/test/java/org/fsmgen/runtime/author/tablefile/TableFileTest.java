package org.fsmgen.runtime.author.tablefile;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import org.fsmgen.runtime.Fixtures;
import org.fsmgen.runtime.author.tablefile.TableException.Kind;
import org.fsmgen.runtime.cast.Leeway;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.table.Table;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TableFileTest {
  private static final Rows ROWS = Fixtures.table("password").rows();
  private static final int[] NEXT = {1, 0, Table.NONE, 1, 0, 2};

  @TempDir Path folder;
  private Path file;
  private String sample;

  @BeforeEach
  void storeTheSample() throws IOException {
    sample = Fixtures.text("version-1.table.json");
    file = Files.writeString(folder.resolve("a.table.json"), sample);
  }

  @Test
  void opensVersionOne() throws Exception {
    StoredTable stored = TableFile.read(file, ROWS);

    assertThat(stored.next()).isEqualTo(NEXT);
    assertThat(stored.text().seed()).isEqualTo(7);
    assertThat(stored.holds(Table.of(ROWS, NEXT))).isTrue();
  }

  @Test
  void writesOneRowOnALine() throws Exception {
    Path written = folder.resolve("b.table.json");
    TableFile.write(written, Table.of(ROWS, NEXT), 7);

    assertThat(Files.readString(written)).isEqualTo(sample);
  }

  @Test
  void readsTheFileAsOtherProgramsSaveIt() throws Exception {
    JsonObject reordered = JsonParser.parseString(sample).getAsJsonObject();
    reordered.add("version", reordered.remove("version"));
    reordered.add("format", reordered.remove("format"));
    for (String text :
        List.of(
            "\uFEFF" + sample.replace("\n", "\r\n"),
            Normalizer.normalize(sample, Normalizer.Form.NFD),
            sample.replace(": 7", ": 7.0").replace(": 1", ": 1.0"),
            reordered.toString())) {
      Files.writeString(file, text);
      assertThat(TableFile.find(folder.resolve("a.game"), file, ROWS).nextStates()).isEqualTo(NEXT);
    }
  }

  @Test
  void aRowThatIsStoredWithTwoPicksHasNone() throws Exception {
    String first = sample.lines().toList().get(3);
    String second = sample.lines().toList().get(4);

    Files.writeString(file, sample.replace(second, second + first));
    assertThat(TableFile.read(file, ROWS).next()).isEqualTo(NEXT);
    Files.writeString(file, sample.replace(second, second + first.replace("Passed", "Idle")));
    assertThat(TableFile.read(file, ROWS).whyNot()).contains("twice, with different picks");
  }

  @Test
  void knowsACutWhereverItFalls() throws Exception {
    byte[] bytes = sample.strip().getBytes(UTF_8);
    for (int length = 1; length < bytes.length; length++) {
      Files.write(file, Arrays.copyOf(bytes, length));
      assertThat(unreadable()).as("at %s bytes", length).contains("cut off");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          "version": 1; "version": 4; newer
          "version": 1,; ''; no version
          fsmgen-table; other; not an fsmgen table
          {"format"; game {"format"; not an fsmgen table
          "Sentry"; <<<<<<< HEAD; damaged at line 8
          , "next": null; ''; damaged at line 6
          "agents"; "others"; lists no agents
          """)
  void namesWhyItCannotBeRead(String before, String after, String cause) throws Exception {
    Files.writeString(file, sample.replace(before, after));

    assertThat(unreadable()).contains(cause);
  }

  @Test
  void refusesAnotherEncoding() throws Exception {
    Files.writeString(file, sample, UTF_16);

    assertThat(unreadable()).contains("not UTF-8");
  }

  @Test
  void findsTheTableBesideTheGame() throws Exception {
    Path other = folder.resolve("b.game");

    assertThat(TableFile.find(folder.resolve("a.game"), null, ROWS).nextStates()).isEqualTo(NEXT);
    assertThat(TableFile.find(other, file, ROWS).nextStates()).isEqualTo(NEXT);
    assertThat(assertThrows(TableException.class, () -> TableFile.find(other, null, ROWS)).kind())
        .isEqualTo(Kind.MISSING);
    assertThat(TableFile.variant(file, 2)).hasFileName("a.2.table.json");
  }

  private String unreadable() {
    TableException refusal =
        assertThrows(
            TableException.class,
            () ->
                TableFile.readBeforeReplacing(
                    file, folder.resolve("a.game"), ROWS, Leeway.of(ROWS)));
    assertThat(refusal.kind()).isEqualTo(Kind.UNREADABLE);
    return refusal.getMessage();
  }
}
