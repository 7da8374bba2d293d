package org.fsmgen.cli.play;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.fsmgen.runtime.io.file.AtomicFile;
import org.fsmgen.runtime.io.file.FileTrouble;
import org.fsmgen.runtime.playtest.StepException;
import org.fsmgen.runtime.save.SaveFormat;

/** A file that holds one save. */
final class SaveFile {
  private static final int MOST_MEGABYTES = 16;

  private SaveFile() {}

  static String read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes((MOST_MEGABYTES << 20) + 1);
      if (bytes.length > MOST_MEGABYTES << 20) {
        throw new IOException("a save has at most " + MOST_MEGABYTES + " MB");
      }
      return new String(bytes, StandardCharsets.UTF_8);
    }
  }

  /** Replaces nothing but a save or an empty file. */
  static void write(String name, String save) throws StepException {
    try {
      write(Path.of(name), save);
    } catch (InvalidPathException noPath) {
      throw new StepException("'" + name + "' is no name for a file");
    }
  }

  private static void write(Path file, String save) throws StepException {
    try {
      if (Files.isRegularFile(file) && Files.size(file) > 0 && !SaveFormat.isASave(read(file))) {
        throw new StepException(file + " is not a save, so it is not replaced");
      }
      AtomicFile.write(file, save + "\n");
    } catch (IOException trouble) {
      throw new StepException(FileTrouble.cannotWrite(file, trouble));
    }
  }
}
