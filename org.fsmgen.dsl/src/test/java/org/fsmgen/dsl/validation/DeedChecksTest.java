package org.fsmgen.dsl.validation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fsmgen.dsl.Expect;
import org.fsmgen.dsl.GameLoader;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.dsl.prospects.SizeEstimate;
import org.fsmgen.runtime.table.Rows;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Deeds change the world that quests are about, and quests change what deeds are about. */
class DeedChecksTest {
  private static final String WORLD =
      Expect.WORLD
          + """
          places Inn, Yard  player at Inn  road Inn <-> Yard
          traits fed  ability push  ability pull  group Folk : neutral  quest Any: Coins == 2 and at Yard
          item Door { flags open }  agent Ann at Inn
          """;
  private static final String GAME = "game \"Test\" generate none\n" + WORLD;

  /** The player's block is the test's to write. */
  private static final String ABLE = GAME.replace("player at Inn", "player at Inn { can push }");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "to push Ann then gains Key, self gains Rope, loses Key, learns Secret, forgets Secret",
        "to push Ann then self becomes Done, Ann becomes hostile, self enters Yard, self follows, says hi",
        "to push Door if not open and (1 if open) < Coins then open, pays (Coins - 1) Coins",
        "clock Day 1..3 counter H 0..3 wraps into Day to push Key then H += Coins, Day += 1",
        "to push Key if self at player and Ann at self then Door.open, not self.fed, Ann.fed",
        "action pet { requires self.fed then not Door.open, self.fed } on pet if self.fed -> same then not self.fed",
        "extend Ann { whenever self.fed then Door.open may m if Door.open then self.fed routine Yard if self.fed }",
        "number N: (1 if Door.open) + (2 if Ann.fed) limit L: N <= 2 never Both: N == 3",
        "mend if Ann.fed then Door.open build B then Ann.fed road Inn -> Inn if Door.open then not Door.open",
        "number Mine: (1 if self.fed) extend Ann { keeps Mine >= Coins wants self at player roams }",
        "kind Rover { roams keeps self at Inn } agent Bob like Rover victory Door.open unless Bob.fed",
        "to push Door then open  // fsmgen-ignore story-in-quest, quest-in-story, not-for-characters",
      })
  void accepts(String text) {
    Expect.clean(WORLD + text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '"',
      textBlock =
          """
          UNKNOWN_NAME ~ to push «Folk» then Door.open ~ Folk is a group; name one of its agents
          UNKNOWN_NAME ~ to push «Any» then Door.open ~ Any is a quest; name what the deed is done to
          UNKNOWN_NAME ~ to push «Yard» then Door.open ~ 'self at Yard'
          UNKNOWN_NAME ~ to push «player» then Door.open ~ no deed is done to the player
          UNKNOWN_NAME ~ to push «Dor» if not open then open ~ did you mean Door?
          UNKNOWN_NAME ~ to push Ann then «open» ~ did you mean Door.open?
          UNKNOWN_NAME ~ to push Ann then «fed» ~ did you mean self.fed?
          UNKNOWN_NAME ~ to push Door then «shut» ~ 'flags shut' in the block 'item Door { }'
          MISPLACED_EFFECT ~ to push Ann then «gives Key» ~ as in 'Ann gains Key'
          MISPLACED_EFFECT ~ item Gate { to push then «gives Key» } ~ as in 'self gains Key'
          MISPLACED_SELF ~ whenever has Key then not «self».fed ~ nobody in a whenever
          MISPLACED_SELF ~ may m then «self».fed ~ nobody in a may of the world
          MISPLACED_SELF ~ mend then «self».fed ~ nobody in a mend
          MISPLACED_SELF ~ victory «self».fed ~ nobody in an objective
          MISPLACED_SELF ~ number N: (1 if self.fed) limit L: «N» <= 0 ~ nobody in a limit
          CLOCK_GOES_BACK ~ clock Day 1..3 to push Door then «Day -= 1» ~ could lower it by 1
          CLOCK_GOES_BACK ~ clock Day 1..3 to push Door then «pays 1 Day» ~ nothing is paid from it
          NEGATIVE_NUMBER ~ to push Door cost «-1» then open ~ cannot be negative
          SYNTAX ~ to push «if» has Key then Door.open ~ as in 'to push Chest if ...'
          SYNTAX ~ to push «then» Door.open ~ as in 'to push Chest then ...'
          SYNTAX ~ to push «cost» 2 then Door.open ~ as in 'to push Chest cost ...'
          SYNTAX ~ to «push» ~ expected an item or an agent after 'push'
          SYNTAX ~ to push «self» then Door.open ~ 'self' is who does the deed
          SYNTAX ~ to push Door«,» Ann then Door.open ~ write a deed for each
          SYNTAX ~ to push Door if open «cost» 2 then open ~ comes before its 'if'
          SYNTAX ~ item Gate { to push «Gate» then Door.open } ~ remove this name
          SYNTAX ~ agent Bob { «to» push Door then open } ~ list its ability after 'can'
          SYNTAX ~ agent Bob { roams «Inn», Yard } ~ 'roams' stands alone
          SYNTAX ~ agent Bob { «keep» has Key } ~ did you mean 'keeps'?
          SYNTAX ~ player { «keeps» has Key } ~ only an agent keeps a goal
          SYNTAX ~ player { can push «roams» } ~ only an agent roams
          SYNTAX ~ «roams» ~ belongs in a block
          """)
  void reports(Code code, String marked, String words) {
    assertThat(Expect.finds(code, WORLD + marked).get(0).message()).contains(words);
  }

  @Test
  void eachBrokenDeedHasItsOwnError() {
    Expect.finds(
        Code.SYNTAX,
        WORLD
            + """
            agent Bob «{» can push
            to push Door if open «open»
            to pull Door«,» Ann then open
            """);
  }

  /** Each warning, and beside it the nearest game for which it would be false. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          NEVER_PROVIDED; to pull Door then Coins += 1 extend Ann { can pull keeps Coins > 5 } victory Coins == 4
          NEVER_PROVIDED; to pull Door then Coins += 1 extend Ann { can pull } «victory» Coins == 4
          NEVER_PROVIDED; to push Door then Coins += 1 victory Coins == 4
          NEVER_PROVIDED; to push Door then self gains Key victory has Key
          NEVER_PROVIDED; to pull Door then self gains Key extend Ann { can pull wants self has Key } «victory» has Key
          NEVER_PROVIDED; to pull Door then gains Key extend Ann { orientation good wants has Key } victory has Key
          NEVER_PROVIDED; to pull Door then Ann gains Key extend Ann { can pull wants Ann has Key } exchange 1 Coins for Key
          NEVER_PROVIDED; on talk -> same then Door.open to push Door if open then gains Key victory has Key
          NEVER_PROVIDED; on talk -> same then self.fed may m if Ann.fed then gains Key victory has Key
          NEVER_PROVIDED; on talk if «Door.open» -> same then not Door.open
          NEVER_PROVIDED; to pull Door then open on talk if «Door.open» -> same
          NEVER_PROVIDED; to pull Door then open, Coins += 1 to pull Key if Door.open and Coins > 3 then gains Key
          NEVER_PROVIDED; to push Door if «knows Secret» then «pays 3 Coins»
          NEVER_PROVIDED; extend Ann { roams wants self at Yard } victory Ann at Yard
          NEVER_PROVIDED; extend Ann { wants self at Yard } «victory» Ann at Yard
          UNREACHABLE_GOAL; extend Ann { roams keeps self at Yard }
          UNREACHABLE_GOAL; extend Ann { «keeps self at Yard» }
          UNREACHABLE_GOAL; to pull Door then open on talk if Door.open -> same then gains Key extend Ann { can pull wants Door.open wants has Key }
          UNREACHABLE_PLACE; places Cave to push Door then self enters Cave
          UNREACHABLE_PLACE; places «Cave» to pull Door then self enters Cave
          IDLE_ROUTINE; to push Door then open extend Ann { routine Yard if Door.open }
          IDLE_ROUTINE; to pull Door then open extend Ann { «routine Yard if Door.open» }
          CONSTANT_COUNTER; to push Door then Coins += 1
          IGNORED_CLAUSE; extend Ann { «roams» }
          IGNORED_CLAUSE; kind Rover { roams } agent Bob like Rover agent Cal like Rover { wants self at Yard }
          UNCHECKED_SPENDING; to push Door then «Coins -= 1» to push Key then pays 1 Coins
          UNCHECKED_SPENDING; to pull Door then Coins -= 1 to push Key then pays 1 Coins extend Ann { can pull wants Coins == 0 }
          LEAVES_FINAL_STATE; on talk -> Dead to push Ann then «Ann becomes Idle»
          LEAVES_FINAL_STATE; on talk -> Dead to pull Ann then «Ann becomes Done» agent Bob { can pull wants Ann is Done }
          LEAVES_FINAL_STATE; on talk -> Dead to pull Ann then Ann becomes Done agent Bob { can pull wants Door.open }
          LEAVES_FINAL_STATE; on talk -> Dead to pull Door then self becomes Done extend Ann { can pull wants self is Done }
          LEAVES_FINAL_STATE; agent Bob agent Cal { holds Key } to push Cal then self gains Key
          TAKES_BACK; to push Door then «gains Key» extend Ann { on talk -> same then gives Key }
          """)
  void warnsExactlyWhereMarked(Code code, String marked) {
    Expect.warns(code, ABLE + marked);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '"',
      textBlock =
          """
          to pull Door then open «victory» Door.open ~ 'pull Door' would, so give the ability pull to the player, or to an agent with a goal
          to pull Door then self gains Key «victory» has Key ~ 'pull Door' would, so give the player the ability pull
          to pull Door then self.fed «victory» Ann.fed ~ so give Ann the ability pull and a goal
          to pull Door then self.fed extend Ann { can pull } «victory» Ann.fed ~ so give Ann a goal
          """)
  void saysWhatTheDoerLacks(String marked, String words) {
    assertThat(Expect.warns(Code.NEVER_PROVIDED, GAME + marked).get(0).message()).endsWith(words);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "extend Ann { «wants self at Yard» }",
        "agent Bob at Yard to pull Bob then self.fed extend Ann { can pull «wants self.fed» }"
      })
  void aGoalElsewhereAsksForRoaming(String marked) {
    assertThat(Expect.warns(Code.UNREACHABLE_GOAL, GAME + marked).get(0).message())
        .endsWith("Ann never leaves Inn, and takes roads only with 'roams'");
    Expect.warns(Code.UNREACHABLE_GOAL, GAME + Expect.unmarked(marked) + " extend Ann { roams }");
  }

  @Test
  void aCrowdWithTooManyDeedsIsNotLookedInto() {
    IntFunction<Rows> crowd =
        size ->
            new GameLoader()
                .parse(
                    IntStream.range(0, size)
                        .mapToObj(
                            "item I%1$d { flags f to push then f } agent A%1$d { can any wants I%1$d.f }"
                                ::formatted)
                        .collect(Collectors.joining("\n", "ability push\n", "")))
                .rows();
    assertThat(SizeEstimate.prospectsIfSmall(crowd.apply(10))).isPresent();
    assertThat(SizeEstimate.prospectsIfSmall(crowd.apply(400))).isEmpty();
  }

  @Test
  void roamingNeedsARoadWithoutAnIf() {
    String rover = "agent Ann { «roams» wants has Key } items Key";
    assertThat(Expect.warns(Code.IGNORED_CLAUSE, "game \"Test\" " + rover).get(0).message())
        .startsWith("there is nowhere to roam");
    String gated = "game \"Test\" places A, B player at A road A -> B if has Key ";
    assertThat(Expect.warns(Code.IGNORED_CLAUSE, gated + rover).get(0).message())
        .startsWith("a character takes only roads without an 'if'");
    Expect.clean(Expect.unmarked(rover));
  }
}
