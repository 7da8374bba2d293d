package org.fsmgen.benchmarks;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Runs other programs, and sums up what they measure. */
public final class Programs {
  private Programs() {}

  /** What the program prints. It must end with one of the exit codes. */
  public static String run(Path folder, Set<Integer> exits, Object... command)
      throws IOException, InterruptedException {
    List<String> words = Arrays.stream(command).map(String::valueOf).toList();
    Path errors = folder.resolve("errors.txt");
    Process process =
        new ProcessBuilder(words).directory(folder.toFile()).redirectError(errors.toFile()).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (!exits.contains(process.waitFor())) {
      throw new IOException(
          words + " ended with " + process.exitValue() + "\n" + Files.readString(errors));
    }
    return output;
  }

  /** An empty folder in the build's output. */
  public static Path scratch() throws IOException {
    Path target = Benchmarks.root().resolve("benchmarks/target").toAbsolutePath();
    return Files.createTempDirectory(target, "scratch");
  }

  public static double median(double... values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }
}
