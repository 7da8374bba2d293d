package org.fsmgen.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import picocli.CommandLine.IVersionProvider;

/** The version that the build wrote into the jar. */
final class Version implements IVersionProvider {
  @Override
  public String[] getVersion() throws IOException {
    String number = Resources.toString(Resources.getResource(Version.class, "version.txt"), UTF_8);
    return new String[] {"fsmgen " + number.strip()};
  }
}
