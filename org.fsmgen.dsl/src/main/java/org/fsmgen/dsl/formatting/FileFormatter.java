package org.fsmgen.dsl.formatting;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.common.util.URI;
import org.eclipse.xtext.resource.IResourceFactory;
import org.eclipse.xtext.util.ReplaceRegion;
import org.fsmgen.dsl.GameStandaloneSetup;
import org.fsmgen.dsl.resource.GameResource;

/** Formats files outside an editor. It reads no imports, and minds no error but one of syntax. */
public final class FileFormatter {
  /** A file's text as it is saved, and as it should be. */
  public record Formatted(String before, String after) {
    public boolean differs() {
      return !before.equals(after);
    }
  }

  private final IResourceFactory factory =
      new GameStandaloneSetup()
          .createInjectorAndDoEMFRegistration()
          .getInstance(IResourceFactory.class);

  /** Empty if the file is not text, is too large or has a syntax error. */
  public Optional<Formatted> format(Path file) throws IOException {
    GameResource resource = (GameResource) factory.createResource(URI.createURI("unnamed.game"));
    byte[] mark = GameResource.BYTE_ORDER_MARK.getBytes(UTF_8);
    boolean marked;
    try (InputStream bytes = new BufferedInputStream(Files.newInputStream(file))) {
      bytes.mark(mark.length);
      marked = Arrays.equals(bytes.readNBytes(mark.length), mark);
      bytes.reset();
      resource.load(bytes, Map.of());
    }
    if (!resource.isWellFormed()) {
      return Optional.empty();
    }
    String text = resource.text().content();
    String start = marked ? GameResource.BYTE_ORDER_MARK : "";
    StringBuilder after = new StringBuilder(start);
    int copied = 0;
    for (ReplaceRegion gap : Layout.of(resource)) {
      after.append(text, copied, gap.getOffset()).append(gap.getText());
      copied = gap.getEndOffset();
    }
    after.append(text, copied, text.length());
    return Optional.of(new Formatted(start + text, after.toString()));
  }
}
