package org.fsmgen.cli.play;

import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fsmgen.cli.frame.Terminal;
import org.fsmgen.jobs.report.Style;
import org.fsmgen.jobs.report.Words;
import org.fsmgen.runtime.author.playthrough.Playthrough;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.playtest.Figures;
import org.fsmgen.runtime.playtest.Intention;
import org.fsmgen.runtime.playtest.Spotlight;

/** Lists the possible steps. A step keeps its number however the list is narrowed. */
final class StepList {
  private final Terminal terminal;
  private final Style style;
  private final Playthrough play;

  StepList(Terminal terminal, Playthrough play) {
    this.terminal = terminal;
    this.style = terminal.style();
    this.play = play;
  }

  /** So many of the player's at most, and then as many of the world's. */
  void print(int most) {
    print(most, agent -> true, false);
  }

  /** Those on one agent, with every draw of its turns. */
  void printOn(int agent) {
    print(Integer.MAX_VALUE, other -> other == agent, true);
  }

  private void print(int most, IntPredicate agents, boolean withDraws) {
    List<Step> possible = play.choices();
    Map<Boolean, List<Integer>> listed =
        IntStream.range(0, possible.size())
            .filter(at -> agents.test(Spotlight.agentOf(possible.get(at), play.game())))
            .boxed()
            .collect(Collectors.partitioningBy(at -> possible.get(at).isOfTheWorld()));
    List<Integer> own = listed.getOrDefault(false, List.of());
    List<Integer> moves = listed.getOrDefault(true, List.of());
    int largest = moves.isEmpty() && own.size() > most ? most : possible.size();
    int width = String.valueOf(largest).length() + 2;
    if (own.isEmpty()) {
      say(moves.isEmpty() ? "No step is possible." : "No step of the player's is possible.");
    }
    print("Possible steps:", own, possible, most, width, withDraws);
    print("Moves of the world:", moves, possible, most, width, withDraws);
  }

  private void print(
      String heading,
      List<Integer> listed,
      List<Step> possible,
      int most,
      int width,
      boolean withDraws) {
    if (listed.isEmpty()) {
      return;
    }
    say(heading);
    World world = play.world();
    for (int at : listed.subList(0, Math.min(most, listed.size()))) {
      String number = String.valueOf(at + 1);
      List<Step.Turn> draws =
          possible.get(at) instanceof Step.Turn turn
              ? Intention.of(play.interpreter().turns(), world, turn.actor()).otherDrawsOf(turn)
              : List.of();
      String notes =
          notes(world, possible.get(at))
              + (draws.isEmpty() || withDraws
                  ? ""
                  : "  and " + Words.count(draws.size(), "other draw"));
      say(
          " ".repeat(width - number.length())
              + style.faint(number)
              + "  "
              + possible.get(at).text(play.game())
              + (notes.isEmpty() ? "" : style.faint(notes)));
      if (withDraws) {
        draws.forEach(draw -> say(" ".repeat(width + 2) + draw.text(play.game())));
      }
    }
    if (listed.size() > most) {
      String more = Words.number(listed.size() - most);
      say(style.faint("  ... and " + more + " more: type an agent's name, or 'steps'"));
    }
  }

  /** The odds of each outcome, and what computed prices come to now. */
  private String notes(World world, Step step) {
    List<Interpreter.Odds> outcomes = play.interpreter().outcomes(world, step);
    if (outcomes.size() == 1 || step.outcomeName().isPresent()) {
      return prices(world, step, "  now ");
    }
    return outcomes.stream()
        .map(
            it ->
                "  (%s) %s%s"
                    .formatted(
                        it.step().outcome().orElseThrow(),
                        it.percent(),
                        prices(world, it.step(), ": ")))
        .collect(Collectors.joining());
  }

  private String prices(World world, Step step, String lead) {
    String prices = Figures.prices(play.interpreter(), world, step);
    return prices.isEmpty() ? "" : lead + prices;
  }

  private void say(String line) {
    terminal.out().println(line);
  }
}
