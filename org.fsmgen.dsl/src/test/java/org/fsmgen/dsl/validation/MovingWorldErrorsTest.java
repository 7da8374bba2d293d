package org.fsmgen.dsl.validation;

import static org.assertj.core.api.Assertions.assertThat;

import org.fsmgen.dsl.Expect;
import org.fsmgen.dsl.diagnostics.Code;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Misuses of numbers, time, events, moves of the world and outcomes. */
class MovingWorldErrorsTest {
  private static final String WORLD =
      Expect.WORLD
          + """
          places Inn, Yard  player at Inn  agent Ann at Inn  group Folk : neutral
          clock Day 1..9  number Worth: 2 * Coins  condition Rich: Worth > 9
          ability push  counter Wood 0..9  item Door { flags open  to push then open, Wood += 1 }
          """;

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          NUMBER_AS_CONDITION; victory has Key and («Coins + 1»); compare it, as in 'Coins + 1 >= 1'
          NUMBER_AS_CONDITION; victory not «3»; '3 >= 1'
          NUMBER_AS_CONDITION; victory «(has Key if has Rope)»; join two conditions with 'and'
          NUMBER_AS_CONDITION; number N: (1 if «2 * Coins»); compare it
          CONDITION_AS_NUMBER; number N: «has Key and Rich»; '(1 if has Key and Rich)'
          CONDITION_AS_NUMBER; may m then Coins += («Coins > 1»); '(1 if Coins > 1)'
          CONDITION_AS_NUMBER; exchange («has Key») Coins for Rope; '(1 if has Key)'
          UNKNOWN_NAME; victory «Worth»; Worth is a number, as in 'Worth >= 1'
          UNKNOWN_NAME; number N: 1 + «Rich»; Rich is a condition, as in '(1 if Rich)'
          UNKNOWN_NAME; number N: 8 * «Key»; '(1 if has Key)'
          UNKNOWN_NAME; may m then «Worth» += 1; cannot be changed
          UNKNOWN_NAME; counter Hour 0..3 wraps into «Worth»; name a counter
          UNKNOWN_NAME; victory «Ann» == Done; write 'Ann is Done'
          UNKNOWN_NAME; may m then «Ann» = Done; write 'Ann becomes Done'
          UNKNOWN_NAME; item Gate { flags shut to push if «shut» == true then shut }; stands alone for true
          UNKNOWN_NAME; may m then «Folk» gains Key; name one of its agents
          UNKNOWN_NAME; may m then «Rope» gains Key; only an agent gains
          UNKNOWN_NAME; may m then «player» gains Key; 'gains' alone is about the player
          UNKNOWN_NAME; victory «Folk» at player; name one of its agents
          UNKNOWN_NAME; victory «Key» at Ann; only an agent is at a place
          UNKNOWN_NAME; victory Ann at «Folk»; name one of its agents
          UNKNOWN_NAME; victory at «Ann»; 'Ann at player'
          DUPLICATE_NAME; number «Coins»: 1; counters and numbers share their names
          DUPLICATE_NAME; limit «Rich»: Coins <= 3; limits and builds share their names
          DUPLICATE_NAME; may m then gains Key may «m» then gains Rope; already a may
          DUPLICATE_NAME; kind K { may m then gains Key may «m» then gains Rope }; already a may
          CIRCULAR_NUMBER; number N: 1 + «N»; N uses itself
          CIRCULAR_CONDITION; condition C: N > 1 number N: (1 if «C»); (C -> N -> C)
          INVALID_WRAP; counter Hour 0..3 wraps into «Hour»; Hour wraps into itself
          INVALID_WRAP; clock Year 0..3 «wraps»; cannot go round
          INVALID_LIMIT; limit L: Coins «>=» Worth; 'Worth <= Coins'
          INVALID_LIMIT; limit L: «Worth»; two numbers with '<='
          INVALID_LIMIT; limit L: «Coins <= 3 and has Key»; two numbers with '<='
          NUMBER_TOO_LARGE; number N: «2147483647 + Coins» number M: N + 1 victory M > N; above 2147483647
          NUMBER_TOO_LARGE; victory «-2147483648 - Coins» < 0; below -2147483648
          NUMBER_TOO_LARGE; counter A -2147483648..0 counter B 0..1 victory «B > A»; the difference
          NUMBER_TOO_LARGE; counter A -2147483648..0 may m then Coins -= «A»; what this adds
          NUMBER_TOO_LARGE; counter A 1000..1001 number N: «3000000 * A - 2000000000»; a part of this
          NUMBER_TOO_LARGE; counter A 0..2147483647 on talk if «A + Coins - 9 + (1 if self has Key) - 1» > 0 -> same; a part of this
          NUMBER_TOO_LARGE; counter S -1..1 limit L: «2000000000 * S <= -2000000000 * S»; the difference
          NUMBER_TOO_LARGE; counter A 0..1 number N: «131072 * (65536 * A - 1 * A) - 65535 * A»; could lie outside
          INVALID_RENAME; on talk outcome won -> Done renamed outcome «won» to beaten; still has the outcome
          NUMBER_TOO_LARGE; on talk chance «(2147483647 * Coins)» -> same; above
          TOO_MANY_CASES; counter A 0..999 on talk -> same then Coins += «(Day + (A if self has Key))»; read 'self'
          NEGATIVE_NUMBER; may m then pays «((-1))» Coins; cannot be negative
          NEGATIVE_NUMBER; agent B { holds «-1» Day }; cannot be negative
          CHANCE_OUT_OF_RANGE; on talk chance «(100)» -> same; 1 to 99
          CLOCK_GOES_BACK; may m then «Day = 8»; '=' could set it back
          CLOCK_GOES_BACK; may m then «Day += (Coins - 2)»; lower it by 2
          CLOCK_GOES_BACK; may m then «Day -= Coins»; lower it by 9
          CLOCK_GOES_BACK; may m then «pays 1 Day»; nothing is paid from it
          CLOCK_GOES_BACK; exchange «1 Day» for Key; nothing is paid from it
          CLOCK_GOES_BACK; agent B { exchange Key for «(1 - Coins) Day» }; lower it by 8
          CHANCE_WITH_OUTCOME; extend Ann { on talk chance 5 -> same } «on talk outcome won -> Done»; has a chance
          MISPLACED_AMOUNT; agent B { holds «(Worth)» Coins }; in digits
          MISPLACED_EFFECT; may m then «gives Key»; write 'loses'
          MISPLACED_EFFECT; extend Ann { may m then «gives Key» }; 'self gains Key'
          MISPLACED_EFFECT; kind K { whenever Rich then «gives Key» }; 'self gains Key'
          MISPLACED_EFFECT; kind K { whenever Rich then «pays 1 Coins» }; with '-='
          MISPLACED_SELF; may m if Ann at «self» then gains Key; a may of the world
          MISPLACED_SELF; whenever Rich then «self» gains Key; a whenever
          MISPLACED_SELF; road Inn -> Yard then Coins += (1 if «self» has Key); a road
          MISPLACED_SELF; number N: (1 if self has Key) limit L: «N» <= 0; a limit
          REPEATABLE_VICTORY; «repeatable» victory has Key; cannot repeat
          SYNTAX; may m then Coins += 1 «+» Day; a sum needs brackets
          SYNTAX; may m then pays 12 «-» Day Coins; a sum needs brackets
          SYNTAX; on talk chance 10 «*» Day -> same; a sum needs brackets
          SYNTAX; may m then pays «Coins», gains Key; an amount and then a counter
          SYNTAX; may m then Coins += «-»Day; only digits take a sign
          SYNTAX; may m then Coins += 3 «if» has Key; needs brackets
          SYNTAX; number N: 8 «if» has Key; needs brackets
          SYNTAX; number N: (8 if has Key «else» 2); no 'else'
          SYNTAX; number N: Coins «*» 2; they come first
          SYNTAX; number N: 2 «Coins»; '2 * Coins'
          SYNTAX; number N: Coins «/» 2; not divided
          SYNTAX; number N «=» 2; write ':'
          SYNTAX; number N: 2 «+»; expected a number or a counter after '+'
          SYNTAX; victory 1 < Coins «<» 3; two numbers at a time
          SYNTAX; victory Ann «==» hostile; write 'is'
          SYNTAX; exchange «Worth» Coins for Key; '(Worth) Coins'
          SYNTAX; counter Hour 0..3 «into» Day; 'wraps into'
          SYNTAX; counter Hour 0..3 wraps «Day»; expected 'into'
          SYNTAX; clock Year «=» 3; a clock has a range
          SYNTAX; may «then» gains Key; has a name
          SYNTAX; may m then «Ann» loses Key; always about the player
          SYNTAX; on talk -> Done «outcome» won; before the arrow
          SYNTAX; on talk chance 5 «outcome» won -> Done; one 'chance' or one 'outcome'
          SYNTAX; on talk if at «self» -> Done; say who is there
          SYNTAX; «routine» Inn if Rich; belongs in a block
          SYNTAX; extend Ann { routine «Inn» }; expected 'if'
          """)
  void reportsAndNamesTheFix(Code code, String marked, String advice) {
    assertThat(Expect.finds(code, WORLD + marked).get(0).message()).contains(advice);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "counter Gold 0..2147483647 counter Price 0..2147483647 victory Gold >= Price",
        "counter A -2147483648..2147483647 victory A > -2147483648 may m then A -= -2147483648",
        "victory Coins-2147483648 < 0",
        "on talk outcome won -> Done renamed outcome beaten to won renamed number Price to Worth",
        "may m then Day += Coins, Day -= -1, Day = 9, pays (2 - Day) Coins",
        "counter Hour 0..3 wraps into Day may m then Hour -= 1, Hour = 0, pays 1 Hour",
        "number Mine: (1 if self has Key) kind K { may m if Mine > 0 then pays Mine Coins }",
        "kind K { may m then gains Key } agent B like K { may m then gains Rope } may m then loses Key",
        "extend Ann { on talk from Idle outcome won -> Done on talk from Done chance Worth -> same on talk from Done -> same }",
        "extend Ann { wants Day > 2 and self at Inn }",
      })
  void accepts(String text) {
    Expect.clean(WORLD + text);
  }

  @Test
  void twoAreAtOnePlaceOnlyWhereThereArePlaces() {
    Expect.finds(Code.NO_PLACES, "game \"G\" agent A agent B never N: «A at player» or «A at B»");
  }

  @Test
  void aComputedChanceNeedsARowBelow() {
    String game = "game \"G\" states S action a counter C 0..9 agent A { «on a chance C -> same» }";
    assertThat(Expect.finds(Code.CHANCE_WITHOUT_FALLBACK, game).get(0).message())
        .contains("the other times");
  }
}
