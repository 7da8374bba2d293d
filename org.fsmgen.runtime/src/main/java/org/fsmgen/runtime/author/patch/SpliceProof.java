package org.fsmgen.runtime.author.patch;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.Clues;
import org.fsmgen.runtime.author.analysis.Findings;
import org.fsmgen.runtime.author.analysis.Referee;
import org.fsmgen.runtime.author.analysis.Request;
import org.fsmgen.runtime.author.analysis.Scheduler;
import org.fsmgen.runtime.author.analysis.engine.Verdict;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Mechanics;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.author.score.StuckSave;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.save.Campaign;
import org.fsmgen.runtime.save.SaveException;
import org.fsmgen.runtime.variable.Formula;
import org.jspecify.annotations.Nullable;

/** The proof about the saves that one splice can make. */
final class SpliceProof {
  /** Each explanation takes several searches. */
  private static final int MOST_EXPLAINED = 5;

  private static final int MOST_KEPT = 8;

  /** No save is stuck if both are null. */
  record Answer(@Nullable StuckSave stuck, Verdict.@Nullable Unknown unknown) {
    static final Answer SAFE = new Answer(null, null);

    static Answer unless(Verdict verdict) {
      return verdict instanceof Verdict.Unknown unknown ? new Answer(null, unknown) : SAFE;
    }
  }

  private final Splice splice;
  private final Chains chains;
  private final Version newest;
  private final Limits limits;
  private final boolean explains;
  private final Map<String, Answer> answers = new HashMap<>();

  /** One save is often stuck for many objectives. */
  private final Map<List<Splice.Stretch>, Journey> journeys = new HashMap<>();

  private int explained;

  SpliceProof(Splice splice, Limits limits, boolean explains) {
    this.splice = splice;
    this.chains = splice.chains();
    this.newest = chains.newest().version();
    this.limits = limits;
    this.explains = explains;
  }

  /** Whether any save is refused, whatever it has won. */
  Answer refusal() {
    Answer worst = Answer.SAFE;
    for (Transfer transfer : chains.into(chains.newest())) {
      Release old = transfer.from();
      Formula refused = transfer.refused();
      if (refused.isFalse()) {
        continue;
      }
      // Its own mechanics are smaller, and split into parts.
      boolean isAlone = old.arrivals().isEmpty() && old.isExact();
      Question question =
          Question.reaching("a refusal", isAlone ? refused : splice.in(old.version(), refused));
      Verdict verdict =
          new Scheduler(isAlone ? old.plays() : splice.mechanics(), limits)
              .run(Request.win(question, Request.Need.IF_CHEAP))
              .win();
      verdict = isAlone ? verdict : splice.heeding(verdict);
      if (verdict instanceof Verdict.Shown shown) {
        Journey journey =
            journey(
                isAlone
                    ? List.of(new Splice.Stretch(old.version(), shown.play()))
                    : splice.stretches(shown.moves()));
        SaveException refusal = Objects.requireNonNull(journey.refusal());
        List<String> lines =
            new RenameHints(journey.writer().game(), newest.game())
                .linesFor(refusal.gone().orElseThrow());
        return new Answer(
            new StuckSave(
                journey.legs(),
                journey.save(),
                newest.ancestors(),
                List.of(),
                String.valueOf(refusal.getMessage()),
                false,
                false,
                lines),
            null);
      }
      worst = verdict.isUnknown() ? Answer.unless(verdict) : worst;
    }
    return worst;
  }

  /** By name. No save may be refused. */
  Map<String, Answer> prove(List<Asked> all) {
    Release last = chains.shipped().get(chains.shipped().size() - 1);
    List<Asked> open = new ArrayList<>();
    for (Asked asked : all) {
      answers.put(asked.name(), Answer.SAFE);
      if (asked.fresh() instanceof Verdict.NotAsked) {
        continue;
      }
      if (!asked.isWinnable() || !splice.isReplayable(asked)) {
        open.add(asked);
      } else if (!(asked.fresh() instanceof Verdict.Shown fault)) {
        answers.put(asked.name(), Answer.unless(asked.fresh()));
      } else if (splice
          .earlier(last.version(), asked)
          .filter(
              it -> Interpreter.standing(it, last.version().start()) != Interpreter.Standing.OPEN)
          .isPresent()) {
        open.add(asked);
      } else {
        note(
            asked,
            List.of(
                new Splice.Stretch(last.version(), List.of()),
                new Splice.Stretch(newest, fault.play())));
      }
    }
    List<Asked> unwinnable = search(splice.mechanics(), open, splice::question);
    if (!unwinnable.isEmpty()) {
      // A free win reads no clock, so nothing else would tell that the clocks matter.
      search(splice.withAFreeWin(), unwinnable, asked -> splice.question(asked).unhurried());
    }
    return answers;
  }

  /** Gives the objectives that no save can win. */
  private List<Asked> search(
      Mechanics mechanics, List<Asked> open, Function<Asked, Question> questions) {
    List<Findings> found =
        new Scheduler(mechanics, limits)
            .run(open.stream().map(asked -> request(asked, questions.apply(asked))).toList());
    List<Asked> unwinnable = new ArrayList<>();
    for (int at = 0; at < open.size(); at++) {
      Asked asked = open.get(at);
      Findings each = found.get(at);
      Verdict fault = splice.heeding(asked.isNever() ? each.win() : each.softlock());
      if (!asked.isNever() && each.win().isRuledOut()) {
        unwinnable.add(asked);
      } else if (fault instanceof Verdict.Shown shown) {
        note(asked, splice.stretches(shown.moves()));
      } else {
        answers.put(asked.name(), Answer.unless(each.win().isUnknown() ? each.win() : fault));
      }
    }
    return unwinnable;
  }

  private Request request(Asked asked, Question question) {
    return asked.isNever()
        ? Request.win(question, explains ? Request.Need.IF_CHEAP : Request.Need.NONE)
        : new Request(
            question, true, Request.Need.NONE, explains, Request.Need.NONE, cluesFor(asked));
  }

  /** What softlocks a new player mostly softlocks a save from the very start too. */
  private Clues cluesFor(Asked asked) {
    return asked.fresh() instanceof Verdict.Shown softlock
        ? Clues.suspecting(Stream.concat(splice.loadings(), softlock.labels().stream()).toList())
        : Clues.NONE;
  }

  /** A play that does not do what is claimed is a bug. */
  private void note(Asked asked, List<Splice.Stretch> stretches) {
    List<Splice.Stretch> before = stretches.subList(0, stretches.size() - 1);
    List<Step> after = stretches.get(before.size()).steps();
    if (!journeys.containsKey(before) && limits.isOver()) {
      answers.put(asked.name(), Answer.unless(Verdict.Unknown.at(limits.whyOver().orElseThrow())));
      return;
    }
    Journey journey = journey(before);
    Campaign later = Objects.requireNonNull(journey.loaded());
    Referee referee = new Referee(later.interpreter(), later.world());
    if (asked.isNever()) {
      referee.checkWin(asked.question(), after);
    } else if (later.standing(asked.objective()) != Interpreter.Standing.OPEN) {
      throw new IllegalStateException("a stuck save is not open: " + journey.save());
    } else {
      referee.checkSoftlock(asked.question(), after);
    }
    boolean seeksAMend =
        explains && !asked.isNever() && after.isEmpty() && explained++ < MOST_EXPLAINED;
    List<String> lines =
        seeksAMend
            ? new MendFinder(splice, asked, limits).find(before, journey).stream().toList()
            : List.of();
    boolean wasStuck =
        explains
            && !limits.isOver()
            && splice
                .earlier(journey.writer(), asked)
                .filter(objective -> isStuck(journey.play(), objective))
                .isPresent();
    answers.put(
        asked.name(),
        new Answer(
            new StuckSave(
                journey.legs(),
                journey.save(),
                newest.ancestors(),
                after,
                "",
                asked.isNever(),
                wasStuck,
                lines),
            null));
  }

  /** A save that has won its quest is not stuck, though a patch may open that again. */
  private boolean isStuck(Campaign play, Objective objective) {
    return play.standing(play.interpreter().game().objectives().indexOf(objective))
            == Interpreter.Standing.OPEN
        && Resumed.isLost(play.interpreter(), play.world(), objective, limits);
  }

  private Journey journey(List<Splice.Stretch> stretches) {
    if (journeys.size() == MOST_KEPT && !journeys.containsKey(stretches)) {
      journeys.clear();
    }
    return journeys.computeIfAbsent(stretches, key -> Journey.of(stretches, newest));
  }
}
