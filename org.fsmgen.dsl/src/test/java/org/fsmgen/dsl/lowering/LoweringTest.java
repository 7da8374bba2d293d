package org.fsmgen.dsl.lowering;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.fsmgen.dsl.Expect;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Desire;
import org.fsmgen.runtime.model.Flag;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Pattern;
import org.fsmgen.runtime.model.Persona;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Relation;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.will.Repertoire;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LoweringTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "has Key or knows Secret and not Ann has Rope",
        "(has Key or Coins != -3) and Ann is not Dead",
        "not (self is hostile and Folk is friendly) or Rich",
      })
  void aConditionReadsBackAsItWasWritten(String text) {
    Game game =
        world("group Folk : neutral condition Rich: Coins > 5 agent Ann { requires " + text + " }");
    assertThat(new Wording(game).of(game.agents().get(0).requires())).isEqualTo(text);
  }

  @Test
  void effectsReadBackAsTheyWereWritten() {
    String text =
        "gains Key, loses Rope, gives Key, pays 2 Coins, learns Secret, forgets Secret, Ann becomes Done, self becomes hostile, Coins = 1, Coins += 2, Coins -= 3";
    Game game = world("agent Ann { on talk -> same then " + text + " }");
    assertThat(game.agents().get(0).rules().get(0).effects().stream().map(new Wording(game)::of))
        .containsExactly(text.split(", "));
  }

  @Test
  void longAndBracketedListsAreFlat() {
    Game game = world("victory (has Key and has Rope)" + " and knows Secret".repeat(20_000));
    assertThat(((Condition.And) game.objectives().get(0).condition()).parts()).hasSize(20_002);
  }

  @Test
  void whatIsLeftOutHasItsDefault() {
    Game game =
        Expect.clean("final states Dead states Idle, Done action talk counter C 3..5 agent Ann");
    Agent ann = game.agents().get(0);
    assertThat(ann.start()).isEqualTo(1);
    assertThat(ann.persona()).isEqualTo(Persona.NONE);
    assertThat(game.groups().get(ann.group()).relation()).isEqualTo(Relation.NEUTRAL);
    assertThat(game.actions().get(0).from()).containsExactly(1, 2);
    assertThat(game.counters().get(0).start()).isEqualTo(3);
    assertThat(game.generated()).containsExactly(Pattern.ALL);
  }

  @Test
  void anAgentsStartComesBeforeTheGames() {
    assertThat(world("starts Done agent Ann agent Bob { starts Dead }").agents())
        .extracting(Agent::start)
        .containsExactly(1, 2);
  }

  @Test
  void repeatedClausesAddUp() {
    Game game =
        world("agent Ann { holds Rope requires has Key holds Key, Rope requires knows Secret }");
    assertThat(game.agents().get(0).holds()).containsExactly(0, 1);
    assertThat(new Wording(game).of(game.agents().get(0).requires()))
        .isEqualTo("has Key and knows Secret");
  }

  @Test
  void forNamesOneObjective() {
    Game game =
        world(
            "quest Q: has Key victory Q allow softlocks for victory desire ways >= 2 for Q desire steps 1..3 weight 0");
    assertThat(game.objectives())
        .extracting(Objective::allowsSoftlocks)
        .containsExactly(false, true);
    Desire.Ways ways = (Desire.Ways) game.desires().get(0);
    Desire.Steps steps = (Desire.Steps) game.desires().get(1);
    assertThat(ways).isEqualTo(new Desire.Ways(2, List.of(0), 100, ways.position()));
    assertThat(steps).isEqualTo(new Desire.Steps(1, 3, List.of(0, 1), 0, steps.position()));
  }

  @Test
  void unknownIsAKeywordOnlyAfterAllow() {
    Game game =
        world(
            "places unknown player at unknown quest Q: at unknown victory Q allow /* ! */ unknown for Q");
    assertThat(game.objectives()).extracting(Objective::allowsUnknown).containsExactly(true, false);
    assertThat(game.objectives()).noneMatch(Objective::allowsSoftlocks);
    // Tables and fingerprints go by this text.
    assertThat(new Wording(game).of(game.objectives().get(0).condition())).isEqualTo("at unknown");
  }

  @Test
  void aBareNameIsFirstTheItemsOwnFlag() {
    Game game =
        world(
            """
            condition open: has Key
            ability push cost 4
            ability pull
            item Gate { to pull if open then Door.open }
            item Door { flags shut, open  with shut  to push if open then shut  to push cost 0 then open }
            """);
    List<Deed> deeds = game.story().deeds();
    assertThat(deeds.get(0).condition()).isInstanceOf(Condition.Named.class);
    assertThat(deeds.get(1).condition()).isEqualTo(new Condition.FlagSet(1));
    assertThat(deeds).extracting(Deed::cost).containsExactly(1, 4, 0);
    assertThat(game.story().flags()).extracting(Flag::startsSet).containsExactly(true, false);
  }

  @ParameterizedTest
  @CsvSource({
    "'pays 3 C', 4",
    "'pays 3 C, pays 2 C', 6",
    "'C += 2, pays 5 C', 4",
    "'C -= 2, pays 1 C', 4",
    "'C = 9, pays 8 C', 1",
    "'C = 2, pays 2 C', 10",
    "'C += 9, pays 9 C', 10"
  })
  void aDeedNeedsItsPrice(String effects, int least) {
    Game game =
        Expect.clean("counter C 1..9 ability buy item Shop { to buy then " + effects + " }");
    World world = World.start(game);
    List<Move> cases = Move.ofDeed(0, new Repertoire(world.variables()), Player.ID);
    for (int value = 1; value <= 9; value++) {
      world.set(world.variables().counter(0), value);
      assertThat(cases.stream().map(Move::guard).anyMatch(world::holds))
          .as("at %d", value)
          .isEqualTo(value >= least);
    }
  }

  @Test
  void deedsCountInTheOrderOfTheSourceWithWalksLast() {
    Game game =
        world(
            """
            places Inn, Yard, Cave  player at Inn  ability push
            road Inn <-> Yard then Coins += 1
            road Inn -> Cave if has Key
            to push Ann cost 3 then Door.open
            item Door { flags open  to push then open }
            to push Door if open then not open
            agent Ann at Inn { roams  wants Door.open }
            """);
    List<Deed> deeds = game.story().deeds();
    assertThat(deeds)
        .extracting(deed -> deed.text(game))
        .containsExactly("push Ann", "push Door", "push Door", "go Yard", "go Inn");
    assertThat(deeds).extracting(Deed::cost).containsExactly(3, 1, 1, 1, 1);
    assertThat(deeds.get(2).condition()).isEqualTo(new Condition.FlagSet(0));
  }

  private static Game world(String more) {
    return Expect.clean(Expect.WORLD + more);
  }
}
