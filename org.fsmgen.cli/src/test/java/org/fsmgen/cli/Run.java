package org.fsmgen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import org.fsmgen.cli.frame.Screens;
import org.fsmgen.cli.frame.Terminal;

/** One run of the command, in this process. */
public record Run(int exit, String out, String err) {
  /** Arguments may be paths and numbers too. */
  public static Run fsmgen(Object... args) {
    return piped("", args);
  }

  public static Run piped(String input, Object... args) {
    return on(Screens.NONE, input, args);
  }

  public static Run on(Screens screens, String input, Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, screens);
    int exit =
        Fsmgen.run(terminal, Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
    return new Run(exit, text(out), text(err));
  }

  public JsonObject json() {
    return JsonParser.parseString(out).getAsJsonObject();
  }

  private static String text(ByteArrayOutputStream bytes) {
    return bytes.toString(UTF_8).replace(System.lineSeparator(), "\n");
  }
}
