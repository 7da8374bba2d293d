package org.fsmgen.export.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fsmgen.export.ExportException;

/**
 * The numbers that engines store for names. Each depends on its name alone, so it is a stored
 * format. None is small, so a number from an export that counted from 0 means nothing, and not
 * something else.
 */
final class StableNumbers {
  private static final int LEAST = 1_000_000;

  /** Names that differ only in a number at their end never collide, however many there are. */
  private static final Pattern NUMBERED = Pattern.compile("(.*?)([0-9]{0,6})");

  private final Map<Integer, String> owners = new HashMap<>();
  private final String kind;

  StableNumbers(String kind) {
    this.kind = kind;
  }

  /** Refuses a name whose number another of this kind has. */
  int of(String name) throws ExportException {
    Matcher parts = NUMBERED.matcher(name);
    if (!parts.matches()) {
      throw new IllegalArgumentException(name);
    }
    String digits = parts.group(2);
    long stem =
        Hashing.sha256().hashString(parts.group(1) + "#" + digits.length(), UTF_8).asLong() >>> 2;
    int number =
        LEAST
            + (int)
                ((stem + (digits.isEmpty() ? 0 : Integer.parseInt(digits)))
                    % (Integer.MAX_VALUE - LEAST));
    String other = owners.putIfAbsent(number, name);
    if (other != null) {
      throw new ExportException(
          ExportException.Kind.LIMIT,
          "engines would store the same number for the "
              + kind
              + "s "
              + other
              + " and "
              + name
              + "; give the newer one another name");
    }
    return number;
  }
}
