package org.fsmgen.dsl.validation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.dsl.diagnostics.Finding;
import org.fsmgen.dsl.diagnostics.IssueData;
import org.fsmgen.dsl.game.Change;
import org.fsmgen.dsl.game.CounterChange;
import org.fsmgen.dsl.game.CounterDecl;
import org.fsmgen.dsl.game.ItemChange;
import org.fsmgen.dsl.game.ReceivesChange;
import org.fsmgen.dsl.lowering.Expressions;
import org.fsmgen.dsl.lowering.Origins;
import org.fsmgen.dsl.prospects.Sequences;
import org.fsmgen.dsl.resource.Positions;
import org.fsmgen.runtime.author.analysis.slice.Prospects;
import org.fsmgen.runtime.fold.Folded;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Who;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.rule.Origin;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variables;

/** Warns of effects that can do more than their author is likely to have meant. */
final class HazardChecks {
  /** An effect as written, and the variable that it changes in some moves. */
  private record Site(Change written, int variable) {}

  private final Prices prices;

  private final Game game;
  private final Origins origins;
  private final Prospects prospects;
  private final Variables variables;
  private final Sequences sequences;
  private final Findings findings;
  private final Values finalStates;
  private final Map<Site, List<Move>> sites = new LinkedHashMap<>();

  private final Map<Integer, Values> recipients = new HashMap<>();
  private final Set<Change> reported = new HashSet<>();

  HazardChecks(Prices prices, Origins origins, Prospects prospects, Findings findings) {
    this.prices = prices;
    this.game = prospects.game();
    this.origins = origins;
    this.prospects = prospects;
    this.variables = prospects.variables();
    this.sequences = new Sequences(prospects);
    this.findings = findings;
    this.finalStates =
        IntStream.range(0, game.states().size())
            .filter(state -> game.states().get(state).isFinal())
            .mapToObj(Values::of)
            .reduce(Values.NONE, Values::union);
  }

  void run() {

    for (Move move : prospects.moves()) {
      if (hasWrittenEffect(move) && prospects.allows(move.guard())) {
        collect(move);
      }
    }
    sites.forEach(
        (site, moves) -> {
          if (site.written() instanceof ItemChange gains) {
            takesBack(gains, site.variable(), moves);
          } else if (site.written() instanceof CounterChange spends) {
            overspends(spends, site.variable(), moves);
          } else if (sequences.canHappenWhile(moves, site.variable(), finalStates)) {
            revivesAnother(site.written(), site.variable());
          }
        });
  }

  private static boolean hasWrittenEffect(Move move) {
    for (Folded.Part part : move.parts()) {
      if (part instanceof Folded.Write write && write.origin() instanceof Origin.Written) {
        return true;
      }
    }
    return false;
  }

  private void collect(Move move) {
    int next = Agent.NO_STATE;
    for (Folded.Part part : move.parts()) {
      if (part instanceof Folded.Write write) {
        int variable = write.change().variable();
        boolean isOwn = move.isOnAgent() && variable == variables.state(move.self());
        Optional<Change> written = sourceOf(write);
        if (written.isPresent()) {
          collect(move, written.get(), write, isOwn ? OptionalInt.of(next) : OptionalInt.empty());
        } else if (isOwn) {
          next = write.change().min();
        }
      }
    }
  }

  /** The agent acted on has moved to the row's next state by the time that effects run. */
  private void collect(Move move, Change written, Folded.Write write, OptionalInt ownState) {
    var change = write.change();
    int variable = change.variable();
    var net = move.changeOf(variable).orElseThrow();
    boolean isHazard =
        switch (variables.sortOf(variable)) {
          // A rule that asks who has the item means to take it from them.
          case HOLDER ->
              written instanceof ItemChange
                  && change.min() == Player.ID
                  && net.equals(change)
                  && !move.guard().narrow(variable, Values.ALL).isSingle();
          case COUNTER ->
              written instanceof CounterChange
                  && !isAnAgentsDeed(move)
                  && change.add() < 0
                  && net.add() < 0
                  && !readsATally(move);
          case STATE ->
              !finalStates.contains(change.min())
                  && (ownState.isPresent() || net.min() == change.min());
          default -> false;
        };
    if (isHazard && ownState.isEmpty()) {
      sites.computeIfAbsent(new Site(written, variable), site -> new ArrayList<>()).add(move);
    } else if (isHazard && finalStates.contains(ownState.getAsInt())) {
      revives(written, move.self(), ownState.getAsInt(), "remove it, or lead to another state");
    }
  }

  /** What another takes from a counter is no price of the player's. */
  private static boolean isAnAgentsDeed(Move move) {
    return move.label() instanceof Label.Doing && move.self() != Player.ID;
  }

  /** A tally may vouch for a counter in it, which the counter's own values do not show. */
  private boolean readsATally(Move move) {
    return !game.tallies().all().isEmpty()
        && move.guard().tests().stream()
            .anyMatch(test -> variables.isOf(Sort.TALLY, test.variable()));
  }

  /** Who may be handed the item by the player. To take it from a thief is no mistake. */
  private Values recipients(int item) {
    return prospects.writers().of(item).stream()
        .flatMap(Move::writes)
        .filter(
            write ->
                write.change().variable() == item
                    && sourceOf(write).filter(ReceivesChange.class::isInstance).isEmpty())
        .map(write -> Values.of(write.change().min()))
        .reduce(Values.NONE, Values::union)
        .intersect(Values.range(0, Integer.MAX_VALUE));
  }

  private Optional<Change> sourceOf(Folded.Write write) {
    return write.origin() instanceof Origin.Written source
        ? origins.find(source.effect())
        : Optional.empty();
  }

  private void takesBack(ItemChange gains, int variable, List<Move> moves) {
    int firstHolder = prospects.start().get(variable);
    Values given =
        prospects
            .valuesOf(variable)
            .intersect(recipients.computeIfAbsent(variable, this::recipients))
            .intersect(Values.of(firstHolder).complement());
    if (sequences.canHappenWhile(moves, variable, given)) {
      String recipient = game.agents().get(given.min()).name();
      String item = gains.getItem().getName();
      String guard = "not " + Wording.escape(recipient) + " has " + Wording.escape(item);
      findings.addAlike(
          variable,
          new Finding(
              Code.TAKES_BACK,
              Positions.of(gains),
              "this can take "
                  + item
                  + " back from "
                  + recipient
                  + " after it was given; let it happen only once, or only 'if "
                  + guard
                  + "'"));
    }
  }

  private void revivesAnother(Change becomes, int variable) {
    int agent = variables.subjectOf(variable);
    int state = prospects.valuesOf(variable).intersect(finalStates).min();
    String guard =
        new Wording(game).of(new Condition.Not(new Condition.InState(Who.agent(agent), state)));
    revives(becomes, agent, state, "let it happen only 'if " + guard + "'");
  }

  private void revives(Change becomes, int agent, int state, String advice) {
    if (reported.add(becomes)) {
      String danger =
          game.agents().get(agent).name()
              + " out of the final state "
              + game.states().get(state).name();
      findings.addAlike(
          danger,
          new Finding(
              Code.LEAVES_FINAL_STATE,
              Positions.of(becomes),
              "this can bring " + danger + "; " + advice));
    }
  }

  private void overspends(CounterChange spends, int variable, List<Move> moves) {
    CounterDecl counter = spends.getCounter();
    // An amount that is worked out may be made to fit the purse, so it counts as 0.
    long amount = Expressions.digitsOf(spends.getAmount()).orElse(0);
    Values tooFew = Values.range(counter.getMin(), (long) counter.getMin() + amount - 1);
    if (prices.looksLikeOne(spends)
        && sequences.canHappenWhile(moves, variable, tooFew)
        && sequences.canOverdraw(variable)) {
      String pays = "pays " + amount + " " + Wording.escape(counter.getName());
      findings.addAlike(
          counter,
          new Finding(
              Code.UNCHECKED_SPENDING,
              Positions.of(spends),
              "this works even when the player is short of "
                  + counter.getName()
                  + "; for a price, write '"
                  + pays
                  + "'",
              IssueData.replacingWith(List.of(pays))));
    }
  }
}
