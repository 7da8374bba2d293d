package org.fsmgen.dsl.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import org.fsmgen.dsl.Expect;
import org.fsmgen.dsl.GameLoader;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.runtime.model.Counter;
import org.fsmgen.runtime.model.Fact;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Item;
import org.fsmgen.runtime.model.May;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Wording;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SyntaxErrorsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "agent A «{» holds Key\nagent B",
        "agent A { holds Key }«}»",
        "agent Old «Man»",
        "agent A«,» B",
        "agent «\"Old Man\"»",
        "agent A { «talk» -> Done }",
        "agent A { on talk -> «hostile» }",
        "agent A { on talk if has Key «from» Idle -> Done }",
        "agent A { on talk if «is» Done -> Done }",
        "agent A { on talk if «A» knows Secret -> Done }",
        "agent A { on talk -> Done then «becomes» hostile }",
        "agent A { on talk -> Done then gains «3» Coins }",
        "victory A «==» hostile",
        "items «at»\nrepeatable quest Q: has at",
        "agent A { on talk -> same then pays «Coins»\n on talk -> Done }",
        "agent A { holds «at» roams }",
        "agent «2»nd",
        "agent A { on talk «->»\n on talk -> Done }",
        "agent A { on talk -> Done «if» has Key }",
        "agent A { on talk -> none «then» gains Key }",
        "agent A { requires has Key «and»\n holds Key }",
        "group G : neutral { «holds» Key }",
        "victory (has «Key»",
        "victory Coins > «2147483648»",
        "facts A «import» \"a.game\"",
        "game «\"»Title\nfacts A",
        "game «\"a\\qb\"»",
        "game «“»Title”",
        "facts A «/*» open",
        "facts A«\u200E»",
        "agent A { on talk «Done» }\nagent B { «hold» Key }\nagent C { «;» }",
      })
  void pointsAtTheMistake(String marked) {
    Expect.finds(Code.SYNTAX, marked);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "states A«,»\nfinal states B",
        "items A«,»\nfixed agent B",
        "items A«,»\nvalid on talk -> B",
        "items A«,» // more\naction talk",
        "items A«,»",
        "agent A { holds Key«,» }",
        "agent A { holds Key«,»\n knows Secret }",
        "agent A { holds Key«,» on talk -> Done }",
        "agent A { starts Idle«,» holds Key }",
      })
  void blamesACommaThatSwallowsAKeyword(String marked) {
    Expect.finds(Code.TRAILING_COMMA, marked);
  }

  @Test
  void keywordsAreNamesWhereverANameFits() {
    Game game =
        Expect.clean(
            """
            states final, states, and
            items items, ^has, or
            action on
            action exchange
            agent agent { holds ^has on on,
              exchange from final if has or or agent is and -> states }
            """);
    assertThat(game.items()).extracting(Item::name).containsExactly("items", "has", "or");
    assertThat(game.agents().get(0).rules().get(0).pattern().actions()).containsExactly(0, 1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "clock",
        "into",
        "keeps",
        "roams",
        "limit",
        "may",
        "number",
        "outcome",
        "repeatable",
        "routine",
        "wraps"
      })
  void theKeywordsOfTheMovingWorldNeedNoMarkAnywhere(String word) {
    String text =
        """
   places # player at #
   quest Q: at #
   mend if at # then enters #
   mend then says #
   quest R: knows #
   facts F, #
   quest S: #
   counter # 0..3
   states #
   condition #: # > 1
   agent A at # { on # if # -> # then # += #, pays # #, says # }
   action #
   quest T: A is #
   """;
    Game named = Expect.clean(text.replace("#", word));
    Game plain = Expect.clean(text.replace("#", "x".repeat(word.length())));
    assertThat(new Wording(named).of(named.patch().mends().get(0)))
        .isEqualTo("mend if at # then enters #".replace("#", word));
    assertThat(named.objectives()).extracting(Objective::isRepeatable).containsOnly(false);
    assertThat(named.mays()).isEmpty();
    assertThat(named.agents().get(0).rules().get(0).effects())
        .isEqualTo(plain.agents().get(0).rules().get(0).effects());
  }

  @Test
  void aNameThatCouldLeadOnEndsItsDeclaration() {
    Game game =
        Expect.clean(
            """
   items at
   clock Day 0..3
   facts says
   may world if at then learns says
   condition at: Day > 1
   condition C: at
   number N: Day
   condition D: at
   player
   """);
    assertThat(game.mays()).extracting(May::name).containsExactly("world");
    assertThat(game.counters()).allMatch(Counter::isClock);
  }

  @ParameterizedTest
  @ValueSource(strings = {"keeps", "roams", "to"})
  void theWordsOfCharactersAreNamesToo(String word) {
    String text =
        """
        ability #  traits #  states #  facts at, says  places Inn
        clock # 0..3
        item # { flags #  with #  to # if # then #, #.#, self.# }
        to # # cost 2 if # then not #
        condition #: # > 1 and knows at
        to # A if # then learns says
        number N: 1
        may # then learns at
        agent A { may # if # then self.#  can #  keeps #  roams  wants #  with # }
        renamed counter Old to #
        to # A then # += 1
        """;
    Game game = Expect.clean(text.replace("#", word));
    assertThat(game.story().written())
        .extracting(deed -> deed.text(game).replace(word, "#"))
        .containsExactly("# #", "# #", "# A", "# A");
    assertThat(game.mays()).hasSize(2);
    assertThat(game.personaOf(0).goals()).extracting(Goal::isStanding).containsExactly(true, false);
    assertThat(game.personaOf(0).roams()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"keeps", "roams"})
  void aKeywordAfterAFactNamedAtStillDeclaresThem(String word) {
    Game game =
        Expect.clean(
            "facts at clock # 0..3 agent A { knows at may # then # += 1 }".replace("#", word));
    assertThat(game.counters()).extracting(Counter::name).containsExactly(word);
    assertThat(game.mays()).extracting(May::name).containsExactly(word);
  }

  @Test
  void aClauseOfACharacterMayFollowAPlaceNamedLikeAKeyword() {
    Game game =
        Expect.clean(
            "places may, keeps agent A { wants at may keeps at keeps keeps self at may roams }");
    assertThat(game.personaOf(0).goals())
        .extracting(goal -> new Wording(game).of(goal.condition()))
        .containsExactly("at may", "at keeps", "self at may");
    assertThat(game.personaOf(0).roams()).isTrue();
  }

  @Test
  void namesMayBeInAnyScriptAndAccentsAreComposed() {
    Game game = Expect.clean("facts Zoe\u0308,\u3000商人, राम, 𠮷田, _1\u00A0player { knows Zoë }");
    assertThat(game.facts())
        .extracting(Fact::name)
        .containsExactly("Zoë", "商人", "राम", "𠮷田", "_1");
  }

  @Test
  void symbolsNeedNoSpaces() {
    Expect.clean(
        Expect.WORLD
            + "counter C-3..-1=-2 agent A{on talk if C>=-3or C<-1->Done|Dead then C-=1,C+=-1}");
  }

  @Test
  void stringsAndNumbersReadAsInJava() {
    Game game =
        new GameLoader()
            .parse("game \"a\\t\\\"\\u00e9\\101\\s$1\\\\u\" counter C -2147483648..-1")
            .game();
    assertThat(game.title()).isEqualTo("a\t\"éA $1\\u");
    assertThat(game.counters().get(0).start()).isEqualTo(Integer.MIN_VALUE);
  }
}
