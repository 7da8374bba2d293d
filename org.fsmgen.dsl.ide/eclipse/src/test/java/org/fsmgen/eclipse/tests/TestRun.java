package org.fsmgen.eclipse.tests;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.eclipse.ui.IStartup;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.MethodFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** Runs the tests once the workbench is up, and ends it with their result. */
public final class TestRun implements IStartup {
  private static final List<Class<?>> TESTS =
      List.of(ProblemsTest.class, WritingTest.class, CommandsTest.class);

  @Override
  public void earlyStartup() {
    Thread tests = new Thread(TestRun::runAndExit, "tests");
    tests.setContextClassLoader(TestRun.class.getClassLoader());
    tests.start();
  }

  private static void runAndExit() {
    boolean passed = false;
    try {
      passed = run();
    } catch (RuntimeException | LinkageError broken) {
      broken.printStackTrace();
    } finally {
      Runtime.getRuntime().halt(passed ? 0 : 1);
    }
  }

  private static boolean run() {
    SummaryGeneratingListener listener = new SummaryGeneratingListener();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(TESTS.stream().map(DiscoverySelectors::selectClass).toList())
                .filters(MethodFilter.includeMethodNamePatterns(System.getProperty("tests", ".*")))
                .build(),
            listener);
    TestExecutionSummary summary = listener.getSummary();
    PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
    summary.printFailuresTo(out, 12);
    out.printf(
        "%d of %d tests passed%n", summary.getTestsSucceededCount(), summary.getTestsFoundCount());
    return summary.getTotalFailureCount() == 0 && summary.getTestsSucceededCount() > 0;
  }
}
