package org.fsmgen.cli.frame;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.stream.JsonWriter;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import org.fsmgen.jobs.report.Style;
import org.fsmgen.runtime.io.FileTrouble;
import org.jspecify.annotations.Nullable;

/** A command's streams: results go out, progress and messages go to err. Text is always UTF-8. */
public final class Terminal {
  private final InputStream in;
  private final WatchedStream rawOut;
  private final PrintWriter out;
  private final PrintWriter err;
  private final Screens screens;
  private volatile @Nullable Runnable onInterrupt;
  private boolean printedJson;

  public Terminal(InputStream in, OutputStream out, OutputStream err, Screens screens) {
    this.in = in;
    this.rawOut = new WatchedStream(out);
    this.out = new PrintWriter(rawOut, false, UTF_8);
    this.err = new PrintWriter(err, true, UTF_8);
    this.screens = screens;
  }

  /** Reads nothing and shows nothing. */
  public static Terminal silent() {
    OutputStream nowhere = OutputStream.nullOutputStream();
    return new Terminal(InputStream.nullInputStream(), nowhere, nowhere, Screens.NONE);
  }

  public InputStream in() {
    return in;
  }

  /** Buffered until the command ends: flush it if the reader must not wait. */
  public PrintWriter out() {
    return out;
  }

  /** Standard output as bytes, for a protocol. */
  public OutputStream rawOut() {
    return rawOut;
  }

  public PrintWriter err() {
    return err;
  }

  public Screens screens() {
    return screens;
  }

  /** The colours of {@link #out}. */
  public Style style() {
    return new Style(screens.out() && screens.colour());
  }

  /** The colours of {@link #err}. */
  public Style errStyle() {
    return new Style(screens.err() && screens.colour());
  }

  /** A complaint that has no place in the source. */
  public void error(String message) {
    note("fsmgen: " + errStyle().bad("error") + ": " + Style.harmless(message));
  }

  /** A line on standard error, after the results so far. */
  public void note(String line) {
    out.flush();
    err.println(line);
  }

  /** Prints the one document of a {@code --json} run. */
  public void json(JsonElement document) {
    printedJson = true;
    new GsonBuilder()
        .serializeNulls()
        .disableHtmlEscaping()
        .setPrettyPrinting()
        .create()
        .toJson(document, out);
    out.println();
  }

  /** For a {@code --json} document that is too large to build before it is printed. */
  public JsonWriter jsonStream() {
    printedJson = true;
    JsonWriter json = new JsonWriter(out);
    json.setIndent("  ");
    return json;
  }

  public boolean hasPrintedJson() {
    return printedJson;
  }

  /** Has Ctrl-C run this, and let the command end by itself. Null lets Ctrl-C end it at once. */
  public void onInterrupt(@Nullable Runnable stop) {
    onInterrupt = stop;
  }

  /** Passes on a Ctrl-C, and says whether the command has taken it up. */
  public boolean interrupt() {
    Runnable stop = onInterrupt;
    if (stop != null) {
      stop.run();
    }
    return stop != null;
  }

  /** Flushes the results. Losing them, as to a full disk, is a failure of the command. */
  public Exit finish() {
    out.flush();
    rawOut.loss().ifPresent(loss -> error("cannot write the output: " + FileTrouble.reason(loss)));
    err.flush();
    return rawOut.loss().isPresent() ? Exit.WRONG_CALL : Exit.OK;
  }
}
