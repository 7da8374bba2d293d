package org.fsmgen.runtime.playtest;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Line;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Place;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.rule.Trace;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;

/**
 * A step that was taken, and what it changed and said.
 *
 * @param labels the step, and then each event that it set off
 * @param routines those of the consequences by which events alone sent other agents somewhere
 * @param wins the repeatable quests that it won
 * @param changes all that differs after it, told or not
 */
public record Turn(
    Step step,
    List<Consequence> consequences,
    List<Line> said,
    List<Label> labels,
    List<Routine> routines,
    List<Objective> wins,
    List<Trace.Changed> changes) {

  /**
   * An agent's walk from one place to another.
   *
   * @param isSeen whether the player is at one of the two, after the step
   */
  public record Routine(Consequence walk, String agent, boolean isSeen) {}

  /**
   * A consequence as it is told.
   *
   * @param folded the texts of those that it stands for, if it stands for several
   */
  public record Phrase(Consequence.Kind kind, String text, List<String> folded) {}

  public Turn {
    consequences = List.copyOf(consequences);
  }

  /** Takes the step, or says why it is not possible and leaves the world as it is. */
  public static Turn take(Interpreter interpreter, World world, Step step) throws StepException {
    return take(interpreter, world, step, List.of());
  }

  /** The same in a play in which these repeatable quests have not failed, and so can be won. */
  public static Turn take(
      Interpreter interpreter, World world, Step step, List<Objective> repeatable)
      throws StepException {
    World before = repeatable.isEmpty() ? world : world.copy();
    Trace trace = interpreter.perform(world, step).orElse(null);
    if (trace == null) {
      throw new StepException(
          "'%s' is not possible: %s"
              .formatted(step.text(interpreter.game()), Refusal.of(interpreter, world, step)));
    }
    List<Trace.Changed> changes = trace.net();
    List<Consequence> consequences =
        step instanceof Step.Turn turn && turn.deed() == Step.Turn.WAITS
            ? givingUp(turn.actor(), changes, world.variables())
            : Consequence.of(changes, world.variables());
    return new Turn(
        step,
        consequences,
        trace.said(interpreter.game()),
        Stream.<Label>concat(Stream.of(step), trace.events().stream().map(Label.Event::new))
            .toList(),
        trace.events().isEmpty() ? List.of() : routines(step, trace, consequences, world),
        repeatable.stream().filter(quest -> Interpreter.wins(quest, before, world)).toList(),
        changes);
  }

  /** Such a turn changes the draw alone, but it must not be told as changing nothing. */
  private static List<Consequence> givingUp(
      int actor, List<Trace.Changed> changes, Variables variables) {
    String text = variables.game().nameOf(actor) + " gives up the plan";
    return changes.stream()
        .filter(change -> change.variable() == variables.draw(actor))
        .map(
            it ->
                new Consequence(
                    Consequence.Kind.CHANGE, text, false, it.variable(), it.before(), it.after()))
        .toList();
  }

  private static List<Routine> routines(
      Step step, Trace trace, List<Consequence> consequences, World after) {
    Variables variables = after.variables();
    Set<Integer> own = new HashSet<>();
    for (Trace.Entry entry : trace.entries().subList(0, trace.own())) {
      if (entry instanceof Trace.Changed change) {
        own.add(change.variable());
      }
    }
    List<Routine> routines = new ArrayList<>();
    for (Consequence change : consequences) {
      if (variables.isOf(Sort.PLACE, change.variable()) && !own.contains(change.variable())) {
        int agent = variables.subjectOf(change.variable()) + Player.ID;
        List<Integer> ends = List.of(change.before(), change.after());
        if (agent != Player.ID && agent != step.self() && !ends.contains(Place.WITH_PLAYER)) {
          String name = variables.game().agents().get(agent).name();
          routines.add(new Routine(change, name, ends.contains(after.whereIs(Player.ID))));
        }
      }
    }
    return routines;
  }

  /** The turns of a play from the start, such as a way or a softlock that analysis has found. */
  public static List<Turn> replay(Interpreter interpreter, List<Step> play) {
    return replay(interpreter, interpreter.start(), play);
  }

  /** The same from any world, which it leaves as it is. */
  public static List<Turn> replay(Interpreter interpreter, World from, List<Step> play) {
    World world = from.copy();
    List<Turn> turns = new ArrayList<>();
    List<Objective> repeatable = new ArrayList<>(interpreter.game().objectives());
    repeatable.removeIf(quest -> !quest.isRepeatable());
    try {
      for (Step step : play) {
        repeatable.removeIf(
            quest -> Interpreter.standing(quest, world) == Interpreter.Standing.FAILED);
        turns.add(take(interpreter, world, step, repeatable));
      }
    } catch (StepException impossible) {
      throw new IllegalArgumentException(impossible.getMessage(), impossible);
    }
    return turns;
  }

  /** Turns in a row as one, under the first one's step: what differs after them all. */
  public static Turn together(List<Turn> turns, Variables variables) {
    if (turns.size() == 1) {
      return turns.get(0);
    }
    List<Trace.Entry> entries =
        turns.stream().<Trace.Entry>flatMap(turn -> turn.changes.stream()).toList();
    List<Trace.Changed> changes = new Trace(entries, entries.size(), true, List.of()).net();
    List<Consequence> consequences = Consequence.of(changes, variables);
    Map<Integer, Routine> walks = new HashMap<>();
    turns.forEach(turn -> turn.routines.forEach(it -> walks.put(it.walk().variable(), it)));
    List<Routine> routines = new ArrayList<>();
    for (Consequence each : consequences) {
      Routine last = walks.get(each.variable());
      if (last != null) {
        routines.add(new Routine(each, last.agent(), last.isSeen()));
      }
    }
    return new Turn(
        turns.get(0).step,
        consequences,
        turns.stream().flatMap(turn -> turn.said.stream()).distinct().toList(),
        turns.stream().flatMap(turn -> turn.labels.stream()).distinct().toList(),
        routines,
        turns.stream().flatMap(turn -> turn.wins.stream()).distinct().toList(),
        changes);
  }

  /** The consequences, with two or more routines outside the spotlight as one phrase at the end. */
  public List<Phrase> phrases(Spotlight spotlight) {
    Set<Consequence> folded =
        routines.stream()
            .filter(it -> !spotlight.agents().contains(it.agent()))
            .filter(it -> !(spotlight.followsThePlayer() && it.isSeen()))
            .map(Routine::walk)
            .collect(Collectors.toCollection(LinkedHashSet::new));
    if (folded.size() < 2) {
      return phrases();
    }
    Phrase crowd =
        new Phrase(
            Consequence.Kind.CHANGE,
            String.format(Locale.ROOT, "%,d people move on", folded.size()),
            folded.stream().map(Consequence::text).toList());
    return Stream.concat(phrases(it -> !folded.contains(it)), Stream.of(crowd)).toList();
  }

  /** One for each win and each consequence. */
  public List<Phrase> phrases() {
    return phrases(it -> true).toList();
  }

  private Stream<Phrase> phrases(Predicate<Consequence> told) {
    return Stream.concat(
        wins.stream()
            .map(quest -> new Phrase(Consequence.Kind.GAIN, "wins " + quest.name(), List.of())),
        consequences.stream().filter(told).map(Turn::phrase));
  }

  private static Phrase phrase(Consequence consequence) {
    return new Phrase(consequence.kind(), consequence.text(), List.of());
  }

  /** All the consequences on one line. */
  public String summary() {
    String told =
        Stream.concat(
                consequences.stream().map(Consequence::text),
                said.stream().map(line -> "says " + line.name()))
            .collect(Collectors.joining(", "));
    return told.isEmpty() ? "nothing changes" : told;
  }

  public void undo(World world) {
    changes.forEach(change -> world.set(change.variable(), change.before()));
  }
}
