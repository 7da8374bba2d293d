package org.fsmgen.dsl.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import org.fsmgen.dsl.Expect;
import org.fsmgen.dsl.GameLoader;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.runtime.model.Fact;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Item;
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
        "victory A «==» Done",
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
