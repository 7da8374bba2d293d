package org.fsmgen.export.pddl;

import java.util.ArrayList;
import java.util.List;
import org.fsmgen.export.Casts;
import org.fsmgen.export.Export;
import org.fsmgen.export.ExportException;
import org.fsmgen.export.ExportOptions;
import org.fsmgen.export.ExportedFiles;
import org.fsmgen.export.Subject;
import org.fsmgen.export.template.PddlTemplate;
import org.fsmgen.export.template.PddlView;
import org.fsmgen.export.template.Text;
import org.fsmgen.runtime.author.analysis.slice.Mechanics;
import org.fsmgen.runtime.cast.Casting;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.plan.Actor;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.will.Repertoire;

/** A domain and a problem for each objective, and for each character's first open goal. */
public final class PddlExport implements Export {
  private static final int MOST_WHOLE_STEPS = 10_000;

  /** Some thousands of combinations of events. */
  private static final long FOLDING = 1_000_000;

  private static final int MEGABYTES = 100;

  private final int mostWholeSteps;
  private final long folding;
  private final int megabytes;

  public PddlExport() {
    this(MOST_WHOLE_STEPS, FOLDING, MEGABYTES);
  }

  /**
   * With other limits than the usual ones.
   *
   * @param mostWholeSteps a task that would have more actions takes its steps in parts
   * @param folding a task whose events take more work to fold into its steps has them as parts
   * @param megabytes the limit for all tasks together
   */
  public PddlExport(int mostWholeSteps, long folding, int megabytes) {
    this.folding = folding;
    this.megabytes = megabytes;
    this.mostWholeSteps = mostWholeSteps;
  }

  @Override
  public void write(Table table, ExportOptions options, ExportedFiles files)
      throws ExportException {
    Game game = table.game();
    World start = World.start(game);
    Allowance allowance = new Allowance(megabytes);
    List<Subject> objectives = Subject.objectives(game, options);
    List<Subject> characters = characters(game, options);
    if (!objectives.isEmpty()) {
      Mechanics mechanics = Mechanics.forProofs(table, start);
      for (Subject objective : objectives) {
        Problem problem = Problem.of(game.objectives().get(objective.id()), mechanics, folding);
        write(objective, problem, allowance, files);
      }
    }
    if (!characters.isEmpty()) {
      Casting casting = Casts.of(game, options);
      Repertoire deeds = new Repertoire(start.variables());
      for (Subject character : characters) {
        Actor actor = casting.actor(character.id());
        write(
            character,
            Problem.of(actor, firstOpenGoal(actor, start), deeds, start),
            allowance,
            files);
      }
    }
  }

  private void write(Subject subject, Problem problem, Allowance allowance, ExportedFiles files)
      throws ExportException {
    PddlView view = new Grounding(problem, allowance).view(subject.stem(), mostWholeSteps);
    files.add(subject.stem() + ".domain.pddl", Text.of(PddlTemplate.domain(view)));
    files.add(subject.stem() + ".problem.pddl", Text.of(PddlTemplate.problem(view)));
  }

  private static List<Subject> characters(Game game, ExportOptions options) throws ExportException {
    List<Subject> characters = new ArrayList<>();
    for (Subject character : Subject.characters(game, options)) {
      if (!game.personaOf(character.id()).goals().isEmpty()) {
        characters.add(character);
      } else if (!options.selection().isAll()) {
        throw new ExportException(
            ExportException.Kind.WRONG_OPTION,
            game.nameOf(character.id()) + " has no goal; give it one with 'wants' or 'keeps'");
      }
    }
    return characters;
  }

  /** If all hold, the last. */
  private static Condition firstOpenGoal(Actor actor, World start) {
    List<Condition> goals = actor.goals().stream().map(Goal::condition).toList();
    return goals.stream()
        .filter(goal -> !start.holds(goal, actor.id()))
        .findFirst()
        .orElse(goals.get(goals.size() - 1));
  }
}
