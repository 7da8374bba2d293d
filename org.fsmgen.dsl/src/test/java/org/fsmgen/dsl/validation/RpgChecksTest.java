package org.fsmgen.dsl.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.stream.Stream;
import org.fsmgen.dsl.Expect;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RpgChecksTest {
  private static final String MAP =
      Expect.WORLD + "places Inn, Keep  player at Inn  road Inn <-> Keep\n";
  private static final String QUEST = "quest Q: has Key { stage Asked }\n";

  static Stream<Arguments> errors() {
    return Stream.of(
        arguments(Code.MISPLACED_SELF, "road Inn -> Inn if «self» is Idle then «self» follows"),
        arguments(
            Code.MISPLACED_SELF, "condition C: self at Inn  whenever «C» then «self» enters Keep"),
        arguments(
            Code.MISPLACED_SELF,
            "build B then «self» becomes hostile  allow softlocks if «self» has Key"),
        arguments(Code.MISPLACED_EFFECT, "road Inn -> Inn then pays 1 Coins, «gives Key»"),
        arguments(
            Code.MISPLACED_EFFECT,
            "build B then «pays 1 Coins»  whenever has Key then «gives Key», «pays 1 Coins»"),
        arguments(Code.MISPLACED_AMOUNT, "exchange Key for «3 Coins»"),
        arguments(
            Code.MISPLACED_STAGE,
            QUEST
                + "agent A  never N: «Q is hostile» or «A is none»  victory has Key { «stage S» }"),
        arguments(
            Code.CHANCE_OUT_OF_RANGE,
            "agent A { on talk chance «0» -> Done  on talk chance «100» -> Done  on talk -> same }"),
        arguments(
            Code.NEGATIVE_NUMBER, "agent A { holds «-1» Coins  exchange Key for «-2» Coins }"),
        arguments(Code.TWO_HOLDERS, "kind K { holds «Key» }  agent A like K  agent B like K"),
        arguments(Code.TWO_HOLDERS, "agent A { holds Key }  agent B  extend B { holds «Key» }"),
        arguments(
            Code.CAN_WITH_ORIENTATION,
            "ability a  kind K { orientation good }  agent A like K { «can a» }"),
        arguments(Code.OPEN_RULE_IN_FIXED_AGENT, "fixed agent A  extend A { «on talk -> any» }"),
        arguments(Code.DUPLICATE_NAME, "agent Q  quest «Q»: has Key { stage S }"),
        arguments(
            Code.DUPLICATE_NAME,
            "quest Q: has Key { stage S  stage «S»  stage «failed» }  quest R: has Key { stage S }"),
        arguments(Code.DUPLICATE_NAME, "agent «Inn»  condition C: has Key  build «C»"),
        arguments(Code.DUPLICATE_DECLARATION, "quest Q: has Key { title \"a\"  «title» \"b\" }"),
        arguments(
            Code.CONFLICTING_TEXT,
            "build A then says x \"a\", says x, says x \"a\", says x «\"b\"»"),
        arguments(Code.CIRCULAR_CONDITION, "quest Q: has Key unless «Q is failed»"),
        arguments(Code.UNKNOWN_NAME, QUEST + "build B then Q becomes «failed», Q becomes «Done»"),
        arguments(Code.UNKNOWN_NAME, QUEST + "never N: «R» is Asked"),
        arguments(Code.UNKNOWN_NAME, "group G : neutral  never N: «G» at Inn"),
        arguments(Code.SYNTAX, QUEST + "build B then Q becomes «none»"),
        arguments(Code.SYNTAX, "agent A at «road»"));
  }

  @ParameterizedTest
  @MethodSource("errors")
  void reportsEachMisuseAtItsPlace(Code code, String marked) {
    Expect.finds(code, MAP + marked);
  }

  @Test
  void theNewWordsAreStillNames() {
    Game game =
        Expect.clean(
            """
    states failed, at, road  counter chance -3..3  action says  action way
    condition enters: chance <-1
    agent kind { on says from at if enters -> failed }
    quest kind: kind is failed
    quest at: at_ or kind is not failed
    condition at_: enters
    """);
    assertThat(game.objectives().get(0).condition()).isInstanceOf(Condition.InState.class);
  }

  @Test
  void aQuestWithoutStagesCanBeFailedThoughAnAgentHasItsName() {
    Game game =
        Expect.clean(MAP + "agent Q  quest Q: Q is Done unless Q is Dead  never N: Q is failed");
    assertThat(game.nevers().get(0).condition()).isInstanceOf(Condition.Failed.class);
  }

  @Test
  void rulesComeFromExtensionsThenTheAgentThenItsKinds() {
    Game game =
        Expect.clean(
            MAP
                + """
    kind One { on talk if Coins == 3 -> same  on talk if Coins == 9 -> any  starts Idle }
    kind Two { on talk if Coins == 4 -> same }
    fixed agent A like One, Two { on talk if Coins == 2 -> same  starts Done }
    extend A { on talk if Coins == 1 -> same  starts Dead }
    """);
    assertThat(game.agents().get(0).rules())
        .extracting(rule -> ((Condition.Compare) rule.guard()).value())
        .containsExactly(1, 2, 3, 4);
    assertThat(game.states().get(game.agents().get(0).start()).name()).isEqualTo("Dead");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "on talk -> Done then «Coins += 1»",
        "on talk from Idle -> Done then Coins += 1",
        "on talk -> same then Coins += 1",
        "on talk if not knows Secret -> Done then Coins += 1, learns Secret",
        "on talk -> Done then Coins += 1, gives Key"
      })
  void warnsOnlyOfARewardThatComesAgain(String rule) {
    Expect.warns(
        Code.REPEATABLE_REWARD,
        "game \"G\" " + Expect.WORLD + "player { holds Key } agent A { " + rule + " }");
  }

  @Test
  void aPlaceIsReachedByRoadsOrByEntering() {
    Expect.warns(
        Code.UNREACHABLE_PLACE,
        "game \"G\" "
            + MAP
            + "places Cell, Yard, «Moon»  road Cell -> Yard  road Moon -> Inn  build B then enters Cell");
  }
}
