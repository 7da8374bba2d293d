package org.fsmgen.cli;

import java.util.List;
import org.fsmgen.cli.editor.FormatCommand;
import org.fsmgen.cli.editor.LspCommand;
import org.fsmgen.cli.export.ExportCommand;
import org.fsmgen.cli.frame.Subcommand;
import org.fsmgen.cli.play.PlayCommand;
import org.fsmgen.cli.quest.AnalyzeCommand;
import org.fsmgen.cli.quest.CheckCommand;
import org.fsmgen.cli.quest.EvolveCommand;
import org.fsmgen.cli.quest.MendCommand;
import org.fsmgen.cli.story.CastCommand;
import org.fsmgen.cli.story.PlanCommand;
import org.fsmgen.cli.story.SimulateCommand;
import org.fsmgen.cli.studio.StudioCommand;

/** Every subcommand, in the order in which help lists them. */
final class Subcommands {
  static final List<Class<? extends Subcommand>> ALL =
      List.of(
          CheckCommand.class,
          EvolveCommand.class,
          AnalyzeCommand.class,
          MendCommand.class,
          PlayCommand.class,
          ExportCommand.class,
          PlanCommand.class,
          CastCommand.class,
          SimulateCommand.class,
          StudioCommand.class,
          FormatCommand.class,
          LspCommand.class);

  private Subcommands() {}
}
