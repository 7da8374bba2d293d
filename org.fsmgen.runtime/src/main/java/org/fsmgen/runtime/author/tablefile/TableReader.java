package org.fsmgen.runtime.author.tablefile;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fsmgen.runtime.author.tablefile.text.GuardTexts;
import org.fsmgen.runtime.author.tablefile.text.StoredRow;
import org.fsmgen.runtime.author.tablefile.text.TableText;
import org.fsmgen.runtime.io.file.FileTrouble;
import org.fsmgen.runtime.playtest.Names;
import org.jspecify.annotations.Nullable;

/** Reads a table file, or says why it is no readable table. */
final class TableReader {
  private static final Pattern LINE = Pattern.compile(" at line (\\d+)");
  private static final String NOT_A_TABLE = "it is not an fsmgen table";
  private static final String START_OVER = "; restore it, or delete it and run 'fsmgen evolve'";

  /** One reading of the file's top-level fields. */
  @FunctionalInterface
  private interface Pass {
    void run(JsonReader json) throws IOException, TableException;
  }

  private final Path file;
  private final List<TableText.Controller> controllers = new ArrayList<>();

  private final Map<String, List<String>> abilities = new LinkedHashMap<>();

  /** Agents mostly have the same few rows, which are kept once. */
  private final Map<StoredRow, StoredRow> distinct = new HashMap<>();

  private boolean isTable;
  private boolean reachedEnd;
  private String title = "";
  private long version;
  private long seed;

  TableReader(Path file) {
    this.file = file;
  }

  /** The version is read first, wherever it stands, since it says what the rest means. */
  TableText read() throws TableException {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw unreadable(Files.isDirectory(file) ? "it is a folder" : "it is not a plain file");
    }
    scan(this::readVersion);
    scan(this::readBody);
    return new TableText((int) version, title, seed, abilities, controllers);
  }

  private void scan(Pass pass) throws TableException {
    reachedEnd = false;
    try (JsonReader json = new JsonReader(new InputStreamReader(open(), UTF_8.newDecoder()))) {
      json.setStrictness(Strictness.STRICT);
      try {
        json.beginObject();
        pass.run(json);
      } catch (MalformedJsonException
          | EOFException
          | CharacterCodingException
          | IllegalStateException
          | NumberFormatException broken) {
        throw unreadable(cause(broken, json));
      }
    } catch (IOException trouble) {
      throw unreadable(FileTrouble.reason(trouble));
    }
  }

  private String cause(Exception broken, JsonReader json) {
    if (reachedEnd) {
      return (file.toFile().length() == 0 ? "it is empty" : "it is cut off") + START_OVER;
    }
    if (broken instanceof CharacterCodingException coding) {
      return FileTrouble.reason(coding);
    }
    Matcher line = LINE.matcher(json.toString());
    String place = line.find() ? " at line " + line.group(1) : "";
    return isTable ? "it is damaged" + place + START_OVER : NOT_A_TABLE;
  }

  /** Notes when the bytes run out, which tells a cut-off file from a garbled one. */
  private InputStream open() throws IOException {
    return new FilterInputStream(Files.newInputStream(file)) {
      @Override
      public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = super.read(buffer, offset, length);
        reachedEnd |= count < 0;
        return count;
      }
    };
  }

  private void readVersion(JsonReader json) throws IOException, TableException {

    while (!(isTable && version != 0) && json.hasNext()) {
      switch (json.nextName()) {
        case "format" -> isTable = json.nextString().equals(TableText.FORMAT);
        case "version" -> version = json.nextLong();
        default -> json.skipValue();
      }
    }
    if (!isTable) {
      throw unreadable(NOT_A_TABLE);
    } else if (version < 1) {
      throw unreadable("it has no version" + START_OVER);
    } else if (version > TableText.VERSION) {
      throw unreadable(
          "it has version %s, from a newer fsmgen, and this one reads version %s; update fsmgen"
              .formatted(version, TableText.VERSION));
    }
  }

  private void readBody(JsonReader json) throws IOException, TableException {
    boolean hasAgents = false;
    while (json.hasNext()) {
      switch (json.nextName()) {
        case "game" -> title = json.nextString();
        case "seed" -> seed = json.nextLong();
        case "abilities" -> readAbilities(json);
        case "agents" -> {
          readAgents(json);
          hasAgents = true;
        }
        default -> json.skipValue();
      }
    }
    json.endObject();
    if (json.peek() != JsonToken.END_DOCUMENT || !hasAgents) {
      throw unreadable("it lists no agents" + START_OVER);
    }
  }

  private void readAbilities(JsonReader json) throws IOException {
    json.beginObject();
    while (json.hasNext()) {
      String who = Names.normal(json.nextName());
      List<String> names = new ArrayList<>();
      json.beginArray();
      while (json.hasNext()) {
        names.add(Names.normal(json.nextString()));
      }
      json.endArray();
      if (!abilities.computeIfAbsent(who, key -> names).equals(names)) {
        throw new MalformedJsonException("a character has two sets of abilities");
      }
    }
    json.endObject();
  }

  private void readAgents(JsonReader json) throws IOException {
    json.beginObject();
    while (json.hasNext()) {
      List<StoredRow> rows = new ArrayList<>();
      controllers.add(new TableText.Controller(Names.normal(json.nextName()), rows));
      json.beginArray();
      while (json.hasNext()) {
        rows.add(distinct.computeIfAbsent(readRow(json), StoredRow::normal));
      }
      json.endArray();
    }
    json.endObject();
  }

  private static StoredRow readRow(JsonReader json) throws IOException {
    String state = null;
    String action = null;
    String relation = null;
    String guard = null;
    String outcome = null;
    String next = null;
    boolean hasNext = false;
    json.beginObject();
    while (json.hasNext()) {
      switch (json.nextName()) {
        case "state" -> state = json.nextString();
        case "action" -> action = json.nextString();
        case "relation" -> relation = json.nextString();
        case "if" -> guard = textOrNull(json);
        case "outcome" -> outcome = textOrNull(json);
        case "next" -> {
          next = textOrNull(json);
          hasNext = true;
        }
        default -> json.skipValue();
      }
    }
    json.endObject();
    if (state == null || action == null || relation == null || !hasNext) {
      throw new MalformedJsonException("a row lacks a field");
    }
    return new StoredRow(
        state,
        action,
        relation,
        guard == null ? GuardTexts.NONE : guard,
        outcome == null ? "" : outcome,
        next);
  }

  private static @Nullable String textOrNull(JsonReader json) throws IOException {
    if (json.peek() != JsonToken.NULL) {
      return json.nextString();
    }
    json.nextNull();
    return null;
  }

  private TableException unreadable(String cause) {
    return new TableException(
        TableException.Kind.UNREADABLE, "cannot read the table " + file + ": " + cause);
  }
}
