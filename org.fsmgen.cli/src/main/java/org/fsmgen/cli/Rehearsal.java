package org.fsmgen.cli;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.fsmgen.cli.frame.Terminal;

/** Run once by the launcher, which archives the classes that the everyday commands load. */
public final class Rehearsal {
  private Rehearsal() {}

  public static void main(String[] args) throws IOException {
    Main.trimStartUp();
    Path folder = Files.createTempDirectory("fsmgen");
    try {
      Path game = folder.resolve("rehearsal.game");
      Files.write(game, Resources.toByteArray(Resources.getResource(Main.class, "rehearsal.game")));
      for (String command : List.of("check", "evolve", "check", "analyze", "play")) {
        Fsmgen.run(Terminal.silent(), command, game.toString());
      }
      Fsmgen.run(Terminal.silent(), "analyze", "--json", game.toString());
      Fsmgen.run(Terminal.silent(), "plan", "--agent", "Monk", game.toString());
      Fsmgen.run(Terminal.silent(), "simulate", game.toString());
      Files.writeString(game, "game \"Broken\" agent A { on ask Done }");
      Fsmgen.run(Terminal.silent(), "check", game.toString());
    } finally {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }
}
