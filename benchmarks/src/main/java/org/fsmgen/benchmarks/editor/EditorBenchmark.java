package org.fsmgen.benchmarks.editor;

import com.google.common.util.concurrent.Uninterruptibles;
import com.google.inject.Injector;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.emf.common.util.URI;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Position;
import org.eclipse.xtext.resource.IResourceFactory;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.util.LazyStringInputStream;
import org.fsmgen.benchmarks.Targets;
import org.fsmgen.dsl.GameStandaloneSetup;
import org.fsmgen.dsl.resource.GameResource;
import org.fsmgen.tests.Worlds;
import org.fsmgen.tests.Worlds.Controllers;
import org.fsmgen.tests.Worlds.Shape;
import picocli.CommandLine.Command;

/** The language server on 1,000 agents, by the medians of rounds in a warm JVM. */
@Command(name = "editor", description = "Time diagnostics and completion on 1,000 agents.")
public final class EditorBenchmark implements Callable<Integer> {
  private static final int AGENTS = 1_000;
  private static final int WARM_UP_ROUNDS = 60;
  private static final int ROUNDS = 41;

  private record Times(double wall, double cpu) {
    static Times now() {
      return new Times(System.nanoTime() / 1e6, cpuNanos() / 1e6);
    }

    Times since(Times start) {
      return new Times(wall - start.wall, cpu - start.cpu);
    }
  }

  private final Injector language = new GameStandaloneSetup().createInjectorAndDoEMFRegistration();

  @Override
  public Integer call() throws IOException {
    Targets targets = new Targets();
    String towns = Worlds.of(Shape.TOWNS, AGENTS, Controllers.OPEN, 1);
    String saga = Worlds.of(Shape.SAGA, AGENTS, Controllers.WRITTEN, 1);
    diagnostics(targets, "open towns", towns, "", " ");
    diagnostics(targets, "a written saga", saga, "", " ");
    diagnostics(targets, "a syntax error mended", saga, "*/", "/*");
    completion(targets, saga);
    return targets.exitCode();
  }

  /**
   * From the key to the first and to all diagnostics, on a game without errors, so that every check
   * runs.
   *
   * @param before typed first, and not timed
   */
  private void diagnostics(Targets targets, String what, String game, String before, String key)
      throws IOException {
    List<Times> bare = new ArrayList<>();
    List<Times> first = new ArrayList<>();
    List<Times> all = new ArrayList<>();
    int middle = (int) game.lines().count() / 2;
    try (Typist typist = new Typist(game)) {
      for (int round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
        bare.add(time(() -> parseAndLink(game)));
        if (!before.isEmpty()) {
          typist.type(middle, before);
        }
        Times start = Times.now();
        requireNoError(typist.type(middle, key));
        first.add(Times.now().since(start));
        typist.awaitLaterChecks();
        all.add(Times.now().since(start));
      }
    }
    compare(targets, "first diagnostics against parse and link, " + what, first, bare, 1.5);
    compare(targets, "all diagnostics against parse and link, " + what, all, bare, 2);
  }

  private static void compare(
      Targets targets, String what, List<Times> edits, List<Times> bare, double most) {
    double edit = median(edits, Times::wall);
    double parse = median(bare, Times::wall);
    targets.atMost(
        what,
        edit / parse,
        most,
        Targets.format(
            "%.1f ms and %.1f ms; CPU %.1f ms and %.1f ms",
            edit, parse, median(edits, Times::cpu), median(bare, Times::cpu)));
  }

  private static void completion(Targets targets, String game) throws IOException {
    int lines = (int) game.lines().count();
    int answered = 0;
    List<Times> times = new ArrayList<>();
    try (Typist typist = new Typist(game + endlessQuest())) {
      Uninterruptibles.sleepUninterruptibly(Duration.ofSeconds(1));
      Position caret = new Position(lines, "fixed agent Toll1 { on ask from Idle -> ".length());
      for (int round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
        List<CompletionItem> proposals = new ArrayList<>();
        times.add(time(() -> proposals.addAll(typist.complete(caret))));
        boolean fits = proposals.stream().anyMatch(item -> item.getLabel().equals("Answer"));
        answered += fits && typist.isAnalysing() ? 1 : 0;
      }
    }
    targets.holds(
        "completion answers while analysis runs",
        answered == times.size(),
        Targets.format("%d of %d, in %.1f ms", answered, times.size(), median(times, Times::wall)));
  }

  /** Forty agents on one counter, with more worlds than the analysis can visit. */
  private static String endlessQuest() {
    return IntStream.rangeClosed(1, 40)
            .mapToObj(
                n ->
                    "fixed agent Toll"
                        + n
                        + " { on ask from Idle -> Abstain then Tolls += "
                        + 2 * new SplittableRandom(n).nextInt(10_000_000, 20_000_000)
                        + " }\n")
            .collect(Collectors.joining())
        + "counter Tolls 0..2000000000\nquest Endless: Tolls == 600000001\n";
  }

  private void parseAndLink(String game) {
    GameResource resource =
        (GameResource)
            language
                .getInstance(IResourceFactory.class)
                .createResource(URI.createURI("world.game"));
    new XtextResourceSet().getResources().add(resource);
    try {
      resource.load(new LazyStringInputStream(game), Map.of());
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    resource.resolveLazyCrossReferences(CancelIndicator.NullImpl);
    if (!resource.getErrors().isEmpty()) {
      throw new IllegalStateException(resource.getErrors().get(0).getMessage());
    }
  }

  private static void requireNoError(List<Diagnostic> diagnostics) {
    if (diagnostics.stream().anyMatch(it -> it.getSeverity() == DiagnosticSeverity.Error)) {
      throw new IllegalStateException("the world has errors: " + diagnostics);
    }
  }

  private static Times time(Runnable work) {
    Times start = Times.now();
    work.run();
    return Times.now().since(start);
  }

  /** Of all threads but those of the analysis, which nobody waits for. */
  private static long cpuNanos() {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    return Arrays.stream(threads.getThreadInfo(threads.getAllThreadIds()))
        .filter(thread -> thread != null && !thread.getThreadName().startsWith("ForkJoinPool"))
        .mapToLong(thread -> threads.getThreadCpuTime(thread.getThreadId()))
        .sum();
  }

  private static double median(List<Times> rounds, ToDoubleFunction<Times> which) {
    return rounds.stream().skip(WARM_UP_ROUNDS).mapToDouble(which).sorted().toArray()[ROUNDS / 2];
  }
}
