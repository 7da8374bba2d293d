package org.fsmgen.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fsmgen.runtime.io.AtomicFile;

/**
 * The hidden file that lists what an export wrote, each file with its SHA-256. A mark inside a file
 * would not do: CSV has no place for one, and a file that someone has edited would still bear it.
 */
final class Receipt {
  private static final String HEADER = "fsmgen-receipt 1";

  private final Path file;
  private final Map<String, String> hashes = new TreeMap<>();

  Receipt(Path file) throws IOException, ExportException {
    this.file = file;
    List<String> lines = Files.exists(file) ? Files.readAllLines(file) : List.of(HEADER);
    if (lines.isEmpty() || !lines.get(0).equals(HEADER)) {
      throw new ExportException(
          ExportException.Kind.FILE,
          file + " is no receipt that this fsmgen can read; move it, or export to another folder");
    }
    for (String line : lines.subList(1, lines.size())) {
      String[] hashAndPath = line.split(" ", 2);
      if (hashAndPath.length == 2) {
        hashes.put(hashAndPath[1], hashAndPath[0]);
      }
    }
  }

  /** Line ends do not count, as version control may convert them. */
  static String hash(byte[] bytes) {
    String unconverted = new String(bytes, ISO_8859_1).replace("\r\n", "\n");
    return Hashing.sha256().hashString(unconverted, ISO_8859_1).toString();
  }

  List<String> paths() {
    return List.copyOf(hashes.keySet());
  }

  boolean lists(String path) {
    return hashes.containsKey(path);
  }

  boolean vouchesFor(String path, byte[] bytes) {
    return hash(bytes).equals(hashes.get(path));
  }

  void add(String path, String text) {
    hashes.put(path, hash(text.getBytes(UTF_8)));
  }

  void remove(String path) {
    hashes.remove(path);
  }

  void write() throws IOException {
    StringBuilder text = new StringBuilder(HEADER).append('\n');
    hashes.forEach((path, hash) -> text.append(hash).append(' ').append(path).append('\n'));
    if (!Files.exists(file) || !Files.readString(file).contentEquals(text)) {
      AtomicFile.write(file, text.toString());
    }
  }
}
