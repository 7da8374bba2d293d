package org.fsmgen.studio.project;

import java.util.List;

/**
 * How the files stand, in brief: the page asks for it all the time.
 *
 * @param edition that of the last good game, or 0 before there has been one
 * @param news goes up when the evolution or the cast has changed
 * @param problems the first few, errors before warnings
 */
public record Status(
    String file,
    int edition,
    long news,
    String seed,
    int errors,
    int warnings,
    List<Problem> problems) {
  private static final int MOST_PROBLEMS = 50;

  public static Status of(Project.Reading reading, long seed) {
    Edition edition = reading.edition();
    List<Problem> all = reading.problems();
    int errors = (int) all.stream().filter(Problem::isError).count();
    return new Status(
        String.valueOf(reading.file().getFileName()),
        edition == null ? 0 : edition.number(),
        reading.news(),
        Long.toString(seed),
        errors,
        all.size() - errors,
        all.stream().filter(each -> each.isError() || errors == 0).limit(MOST_PROBLEMS).toList());
  }
}
