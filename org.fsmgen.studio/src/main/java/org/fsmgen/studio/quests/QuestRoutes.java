package org.fsmgen.studio.quests;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fsmgen.export.chart.Chart;
import org.fsmgen.jobs.ProveJob;
import org.fsmgen.runtime.author.score.Detail;
import org.fsmgen.runtime.author.score.Experience;
import org.fsmgen.runtime.plan.Seeds;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.studio.project.CastSource;
import org.fsmgen.studio.project.Edition;
import org.fsmgen.studio.project.Project;
import org.fsmgen.studio.web.Call;
import org.fsmgen.studio.web.Rejection;
import org.fsmgen.studio.web.Server.Route;

/** The calls about quests, controllers and plays. */
public final class QuestRoutes {
  private QuestRoutes() {}

  public static Map<String, Route> of(Project project, CastSource casts) {
    Experience experience = new Experience();
    Evolutions evolutions = new Evolutions(project);
    Map<String, Route> routes =
        new HashMap<>(
            Map.of(
                "evolution",
                call -> evolutions.latest(),
                "evolution/start",
                evolutions::start,
                "evolution/stop",
                call -> evolutions.stop()));
    routes.putAll(
        Map.of(
            "chart",
            call -> {
              Study study = study(project, call, experience);
              return Picture.of(
                  study.dependencies(call.idIn("objective", study.game().objectives())));
            },
            "excerpt",
            call -> {
              Study study = study(project, call, experience);
              return ExcerptView.of(
                  study.toUnfold(call.idIn("objective", study.game().objectives())), call);
            },
            "objective",
            call -> {
              Study study = study(project, call, experience);
              return ObjectiveView.of(study, call.idIn("objective", study.game().objectives()));
            },
            "agent",
            call -> {
              Edition edition = project.editionOf(call);
              int agent = call.idIn("agent", edition.game().agents());
              return edition.trouble().isPresent()
                  ? AgentView.withoutTable(edition, agent)
                  : AgentView.of(study(project, call, experience), agent, call.isOn("allRows"));
            },
            "plans",
            call -> {
              Edition edition = project.editionOf(call);
              return PlansView.of(
                  edition,
                  call.idIn("agent", edition.game().agents()),
                  Course.extras(call, edition, casts));
            },
            "map",
            call -> MapView.of(project.editionOf(call).game())));
    routes.putAll(aboutAPlay(project, casts, experience));
    routes.putAll(aboutTheProof(project, experience));
    routes.put(
        "traps",
        call ->
            trapRepairs(project, call, experience)
                .traps(call.idIn("objective", project.editionOf(call).game().objectives())));
    routes.put("repairs", call -> trapRepairs(project, call, experience).repairs(call));
    routes.put(
        "mend", call -> trapRepairs(project, call, experience).mend(call, project.tableFile()));
    routes.put(
        "patch",
        call ->
            PatchLines.add(
                call.text("line"), study(project, call, experience), project.editionOf(call)));
    return routes;
  }

  private static Map<String, Route> aboutAPlay(
      Project project, CastSource casts, Experience experience) {
    return Map.of(
        "play",
        call -> {
          Edition edition = project.editionOf(call);
          List<String> explained = call.has("explain") ? call.texts("explain") : List.of();
          return Playtest.of(edition).after(Course.of(call, edition, casts), Set.copyOf(explained));
        },
        "save",
        call -> {
          Edition edition = project.editionOf(call);
          return Playtest.of(edition).save(Course.of(call, edition, casts));
        },
        "turn",
        call -> {
          Edition edition = project.editionOf(call);
          long seed = Seeds.derive(call.number("seed"), call.number("tries"));
          return Playtest.of(edition)
              .draw(
                  Course.of(call, edition, casts),
                  call.idIn("agent", edition.game().agents()),
                  seed);
        },
        "progress",
        call -> {
          Edition edition = project.editionOf(call);
          Study study = study(project, call, experience);
          Chart chart = study.dependencies(call.idIn("objective", study.game().objectives()));
          return Playtest.of(edition).progress(Course.of(call, edition, casts), chart);
        },
        "risks",
        call -> {
          Edition edition = project.editionOf(call);
          return Risks.of(edition).after(Course.of(call, edition, casts), call.texts("next"));
        });
  }

  private static Map<String, Route> aboutTheProof(Project project, Experience experience) {
    return Map.of(
        "report",
        call -> ReportView.of(study(project, call, experience)),
        "warnings",
        call -> study(project, call, experience).warnings(),
        "report/more",
        call -> {
          study(project, call, experience).proveLonger();
          return Map.of();
        },
        "report/stop",
        call -> {
          study(project, call, experience).proof().stop();
          return Map.of();
        });
  }

  private static TrapRepairs trapRepairs(Project project, Call call, Experience experience)
      throws Rejection {
    Edition edition = project.editionOf(call);
    Study study = study(project, call, experience);
    return edition.helper(TrapRepairs.class, () -> new TrapRepairs(study));
  }

  private static Study study(Project project, Call call, Experience experience) throws Rejection {
    Edition edition = project.editionOf(call);
    Interpreter interpreter = edition.interpreter();
    ProveJob prover = edition.prover().showing(Detail.FULL).learning(experience);
    return edition.helper(
        Study.class, () -> new Study(edition, interpreter, prover, project.seconds()));
  }
}
