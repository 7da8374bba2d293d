package org.fsmgen.runtime.variable;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fsmgen.runtime.model.Amount;
import org.fsmgen.runtime.model.Build;
import org.fsmgen.runtime.model.Comparison;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Condition.InMind.Aspect;
import org.fsmgen.runtime.model.Counter;
import org.fsmgen.runtime.model.Declared;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Flag;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Linear;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Place;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Relation;
import org.fsmgen.runtime.model.Stage;
import org.fsmgen.runtime.model.Tally;
import org.fsmgen.runtime.model.Trait;
import org.fsmgen.runtime.model.Who;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.variable.Variable.Term;

/**
 * What each sort of variable is in the author's words: its name, its values, and the effects that
 * set it.
 */
record Descriptions(Game game, Minds minds) {
  Variable of(Sort sort, int id) {
    return switch (sort) {
      case STATE ->
          new Variable(
              sort,
              List.of(person(id)),
              Values.range(0, game.states().size() - 1L),
              state -> term("state", game.states().get(state)),
              state -> new Condition.InState(Who.agent(id), state));
      case RELATION ->
          new Variable(
              sort,
              List.of(term("group", game.groups().get(id))),
              Values.range(0, Relation.values().length - 1L),
              value -> new Term("", Relation.values()[value].keyword()),
              value -> new Condition.Related(Who.group(id), Relation.values()[value]));
      case HOLDER ->
          new Variable(
              sort,
              List.of(item(id)),
              Values.range(Variables.NOWHERE, game.agents().size() - 1L),
              place -> place == Variables.NOWHERE ? new Term("", "nowhere") : person(place),
              place -> new Condition.Has(who(place), id));
      case FACT -> yesOrNo(sort, new Condition.Knows(id), term("fact", game.facts().get(id)));
      case COUNTER -> {
        Counter counter = game.counters().get(id);
        yield new Variable(
            sort,
            List.of(term("counter", counter)),
            Values.range(counter.min(), counter.max()),
            value -> new Term("", Integer.toString(value)),
            value -> new Condition.Compare(id, Comparison.EQUAL, value));
      }
      case PLACE -> placeOf(id + Player.ID);
      case STAGE -> stageOf(id);
      case BUILD -> chosenBuild();
      case PURSE -> yesOrNo(sort, new Condition.HasPurse(id), person(id));
      case FLAG -> {
        Flag flag = game.story().flags().get(id);
        yield yesOrNo(sort, new Condition.FlagSet(id), item(flag.item()), term("flag", flag));
      }
      case TRAIT -> {
        List<Trait> traits = game.story().traits();
        int owner = id / traits.size() + Player.ID;
        int trait = id % traits.size();
        yield yesOrNo(
            sort,
            new Condition.TraitSet(who(owner), trait),
            person(owner),
            term("trait", traits.get(trait)));
      }
      case DONE -> {
        int who = minds.wanting[id];
        yield inMind(sort, who, Aspect.DONE, game.personaOf(who).wants().size());
      }
      case DRAW -> {
        int who = minds.torn[id];
        yield inMind(sort, who, Aspect.DRAWN, game.personaOf(who).goals().size());
      }
      case REFUSAL ->
          refusal(minds.torn[id / minds.leaning.length], minds.leaning[id % minds.leaning.length]);
      case TALLY -> tally(game.tallies().all().get(id));
      case PENDING -> atRest(sort, 1, new Term("", Integer.toString(id + 1)));
      case PACE -> atRest(sort, Pace.values().length - 1, new Term("", "time"));
      case AWAITED -> atRest(sort, 1, term("quest", game.objectives().get(id)));
    };
  }

  static Optional<Effect> bringing(Sort sort, int id, int value) {
    return Optional.ofNullable(
        switch (sort) {
          case STATE -> new Effect.BecomesState(Who.agent(id), value);
          case RELATION -> new Effect.BecomesRelated(Who.group(id), Relation.values()[value]);
          case HOLDER -> value == Player.ID ? new Effect.Gains(id) : null;
          case FACT -> value == 1 ? new Effect.Learns(id) : new Effect.Forgets(id);
          case COUNTER -> new Effect.SetCounter(id, Amount.of(value));
          case PLACE -> new Effect.Enters(who(id + Player.ID), value);
          case STAGE -> value == Stage.NONE ? null : new Effect.BecomesStage(id, value);
          case FLAG -> new Effect.SetFlag(id, value == 1);
          default -> null;
        });
  }

  private Variable refusal(int who, int ability) {
    return yesOrNo(
        Sort.REFUSAL,
        new Condition.InMind(who, Aspect.REFUSES, ability),
        person(who),
        term("ability", game.story().abilities().get(ability)));
  }

  private Variable inMind(Sort sort, int who, Aspect aspect, int most) {
    return new Variable(
        sort,
        List.of(person(who)),
        Values.range(0, most),
        value -> new Term("", Integer.toString(value)),
        value -> new Condition.InMind(who, aspect, value));
  }

  private Variable tally(Tally tally) {
    Linear.Range range = tally.linear().range(game.counters());
    return new Variable(
        Sort.TALLY,
        List.of(new Term("", new Wording(game).of(tally.amount()))),
        Values.range(range.min(), range.max()),
        value -> new Term("", Integer.toString(value)),
        value -> new Condition.CompareAmounts(tally.amount(), Comparison.EQUAL, Amount.of(value)));
  }

  /** An author can ask only about real plays, and in those it is 0. */
  private static Variable atRest(Sort sort, int most, Term subject) {
    return new Variable(
        sort,
        List.of(subject),
        Values.range(0, most),
        value -> new Term("", Integer.toString(value)),
        value -> value == 0 ? Condition.ALWAYS : Condition.NEVER);
  }

  private Variable placeOf(int who) {
    return new Variable(
        Sort.PLACE,
        List.of(person(who)),
        Values.range(who == Player.ID ? 0 : Place.WITH_PLAYER, game.places().size() - 1L),
        place ->
            place == Place.WITH_PLAYER
                ? new Term("", "following")
                : term("place", game.places().get(place)),
        place -> new Condition.At(who(who), place));
  }

  private Variable stageOf(int id) {
    Objective quest = game.objectives().get(id);
    return new Variable(
        Sort.STAGE,
        List.of(term("quest", quest)),
        Values.range(Stage.NONE, quest.stages().size() - 1L),
        stage -> new Term(stage == Stage.NONE ? "" : "stage", quest.stageName(stage)),
        stage -> new Condition.AtStage(id, stage));
  }

  private Variable chosenBuild() {
    List<Condition> builds =
        IntStream.range(0, game.builds().size())
            .<Condition>mapToObj(Condition.Chosen::new)
            .toList();
    return new Variable(
        Sort.BUILD,
        List.of(person(Player.ID)),
        Values.range(Build.NONE, builds.size() - 1L),
        build ->
            build == Build.NONE ? new Term("", "none") : term("build", game.builds().get(build)),
        build ->
            build == Build.NONE ? new Condition.Not(new Condition.Or(builds)) : builds.get(build));
  }

  private static Variable yesOrNo(Sort sort, Condition yes, Term... subject) {
    return new Variable(
        sort,
        List.of(subject),
        Values.range(0, 1),
        value -> new Term("", Boolean.toString(value == 1)),
        value -> value == 1 ? yes : new Condition.Not(yes));
  }

  private Term person(int id) {
    return id == Player.ID ? new Term("", "player") : term("agent", game.agents().get(id));
  }

  private Term item(int id) {
    return term("item", game.items().get(id));
  }

  private static Term term(String kind, Declared thing) {
    return new Term(kind, thing.name());
  }

  private static Who who(int id) {
    return id == Player.ID ? Who.PLAYER : Who.agent(id);
  }
}
