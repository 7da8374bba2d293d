package org.fsmgen.studio.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** How some files stood when they were read, to tell later whether they were saved since. */
final class Stamps {
  private final Map<Path, String> stamps = new HashMap<>();

  Stamps(Collection<Path> files) {
    files.forEach(file -> stamps.put(file, stamp(file)));
  }

  /**
   * The stamps for what a reading has read. A file that the reading itself came upon was not
   * stamped before it, and counts as changed if it was saved while the reading went on.
   */
  Stamps after(Collection<Path> read, Instant began) {
    Stamps now = new Stamps(read);
    now.stamps.replaceAll(
        (file, stamp) -> stamps.getOrDefault(file, savedSince(file, began) ? "unsettled" : stamp));
    return now;
  }

  Set<Path> files() {
    return stamps.keySet();
  }

  boolean areCurrent() {
    return stamps.entrySet().stream()
        .allMatch(each -> each.getValue().equals(stamp(each.getKey())));
  }

  private static boolean savedSince(Path file, Instant began) {
    return file.toFile().lastModified() >= began.toEpochMilli();
  }

  private static String stamp(Path file) {
    try {
      BasicFileAttributes it = Files.readAttributes(file, BasicFileAttributes.class);
      return it.lastModifiedTime()
          + " "
          + it.size()
          + " "
          + it.fileKey()
          + " "
          + Files.isReadable(file);
    } catch (IOException absent) {
      return "absent";
    }
  }
}
