package org.fsmgen.benchmarks;

import static org.fsmgen.benchmarks.Targets.format;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The launcher against plain {@code java -jar}, in turns, by the median of their wall times. */
@Command(name = "start-up", description = "The launcher against plain java -jar.")
public final class StartUp implements Callable<Integer> {
  /** What two equal runs may differ by. */
  private static final double NOISE = 1.05;

  private static final int LEVERS = 20;

  @Option(names = "--runs", description = "Runs of each command (default: ${DEFAULT-VALUE}).")
  private int runs = 9;

  private final Path root = Benchmarks.root();
  private final Targets targets = new Targets();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Path small = root.resolve("examples/magic-sword.game");
    compare("check on a small file", 0.7, runs, List.of("check", "--no-proof", small.toString()));
    Path large = Files.createTempFile("levers", ".game");
    try {
      Files.writeString(large, levers());
      compare("a long search", NOISE, Math.max(1, runs / 3), List.of("analyze", large.toString()));
    } finally {
      Files.delete(large);
    }
    return targets.exitCode();
  }

  /** Levers that all move one weight, so that the search cannot be split. */
  private static String levers() {
    String opening =
        """
        game "Levers"
        states Up, Down
        counter Weight 0..%1$s
        action pull { requires Weight <= %2$s }
        on pull from Up -> Down then Weight += 1
        on pull from Down -> Up then Weight -= 1
        victory Weight == %1$s
        """
            .formatted(LEVERS, LEVERS - 1);
    return IntStream.range(0, LEVERS)
        .mapToObj(lever -> "agent Lever" + lever)
        .collect(Collectors.joining("\n", opening, "\n"));
  }

  private void compare(String what, double most, int times, List<String> arguments)
      throws IOException, InterruptedException {
    List<String> launcher = List.of(root.resolve("fsmgen").toString());
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> plain =
        List.of(java, "-jar", root.resolve("target/launcher/fsmgen.jar").toString());
    // Builds the jar and the archive, if they are not there.
    seconds(launcher, List.of("--version"));
    double[] tuned = new double[times];
    double[] untuned = new double[times];
    for (int run = 0; run < times; run++) {
      tuned[run] = seconds(launcher, arguments);
      untuned[run] = seconds(plain, arguments);
    }
    String figures = format("%.2f s against %.2f s", median(tuned), median(untuned));
    targets.atMost(
        what + ", launcher against java -jar", median(tuned) / median(untuned), most, figures);
  }

  private static double seconds(List<String> program, List<String> arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(program);
    command.addAll(arguments);
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .redirectOutput(Redirect.DISCARD)
            .redirectError(Redirect.DISCARD);
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().remove("JAVA_OPTS");
    long began = System.nanoTime();
    int exit = builder.start().waitFor();
    if (exit != 0) {
      throw new IOException(String.join(" ", command) + " ended with " + exit);
    }
    return (System.nanoTime() - began) / 1e9;
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }
}
