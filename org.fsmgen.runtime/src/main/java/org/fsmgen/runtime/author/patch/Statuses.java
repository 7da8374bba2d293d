package org.fsmgen.runtime.author.patch;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.variable.Formula;

/**
 * Where a quest of the newest version is over for a play of a splice. Mostly that is wherever it is
 * won or failed. But a win is undone by a later version in which the quest repeats, so such a quest
 * has a flag that says whether it counts as won.
 */
final class Statuses {
  private final Chains chains;
  private final Numbering numbering;

  /** By the newest version's objective. */
  private final Map<Integer, Integer> flags = new TreeMap<>();

  Statuses(Chains chains, Numbering numbering, int firstFlag) {
    this.chains = chains;
    this.numbering = numbering;
    if (chains.releases().stream()
        .flatMap(release -> release.version().game().objectives().stream())
        .anyMatch(Objective::isRepeatable)) {
      IntStream.range(0, chains.newest().version().game().objectives().size())
          .filter(this::isReopened)
          .forEach(id -> flags.put(id, firstFlag + flags.size()));
    }
  }

  int flagCount() {
    return flags.size();
  }

  /** The objective of a version whose status one of the newest takes over. */
  Optional<Objective> earlier(Version version, int objective) {
    int id = objective < 0 ? -1 : numbering.of(version).fates().indexOf(objective);
    return id < 0 ? Optional.empty() : Optional.of(version.game().objectives().get(id));
  }

  /**
   * Where no save of a shipped version has it open any more, whatever is played and loaded next.
   */
  Formula isOver(Release old, int objective) {
    return earlier(old.version(), objective)
        .map(
            own -> {
              Formula holds = spelt(old, own.condition());
              Formula fails = spelt(old, own.unless());
              if (own.isRepeatable()) {
                return Formula.all(List.of(fails, holds.negate()));
              }
              return flags.containsKey(objective)
                  ? Formula.all(List.of(fails, isWon(objective).negate()))
                  : Formula.any(List.of(holds, fails));
            })
        .orElse(Formula.constant(false));
  }

  /** That a save has brought it to the newest version as won for good. */
  Formula staysWon(int objective) {
    return flags.containsKey(objective)
            && !chains.newest().version().game().objectives().get(objective).isRepeatable()
        ? isWon(objective)
        : Formula.constant(false);
  }

  /** What keeps the flags true while a shipped version is played, once its events have settled. */
  void forEachUpdate(Release old, BiConsumer<Formula, Change> update) {
    flags.forEach(
        (objective, flag) ->
            earlier(old.version(), objective)
                .ifPresent(
                    own -> {
                      if (own.isRepeatable()) {
                        update.accept(Formula.constant(true), Change.set(flag, 0));
                      } else {
                        update.accept(spelt(old, own.condition()), Change.set(flag, 1));
                      }
                    }));
  }

  private boolean isReopened(int objective) {
    return chains.releases().stream()
        .flatMap(release -> earlier(release.version(), objective).stream())
        .dropWhile(Objective::isRepeatable)
        .anyMatch(Objective::isRepeatable);
  }

  private Formula isWon(int objective) {
    return Formula.is(Objects.requireNonNull(flags.get(objective)), 1);
  }

  private Formula spelt(Release release, Condition condition) {
    return numbering
        .of(release.version())
        .of(Formulas.of(condition, release.variables(), Player.ID));
  }
}
