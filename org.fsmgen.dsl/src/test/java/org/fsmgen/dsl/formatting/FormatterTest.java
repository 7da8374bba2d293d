package org.fsmgen.dsl.formatting;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.Token;
import org.antlr.runtime.TokenSource;
import org.fsmgen.dsl.Compilation;
import org.fsmgen.dsl.GameLoader;
import org.fsmgen.dsl.UnreadableGameException;
import org.fsmgen.dsl.parser.antlr.internal.InternalGameLexer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FormatterTest {
  private static final FileFormatter FORMATTER = new FileFormatter();
  private static final Path EXAMPLES = Path.of("..", "examples");

  @TempDir Path folder;

  @Test
  void spacesAndIndentsAreMadeRegular() throws IOException {
    assertThat(
            format(
                """


                  game  "A  title" import"a.game"
                counter Coins -3 .. 9=1   quest Rich :not( Coins>=3 )or Loaf . hot



                agent Smith:neutral
                {

                holds A
                   ,B starts Idle
                      on ask
                 if has A->Idle|same then Coins+=-1

                }
                agent Ghost {
                }
                appearance {
                Head 3, Arms 2,
                Legs 1 }
                """))
        .isEqualTo(
            """
            game "A  title"
            import "a.game"
            counter Coins -3..9 = 1
            quest Rich: not (Coins >= 3) or Loaf.hot

            agent Smith : neutral {
              holds A, B
              starts Idle
              on ask
                  if has A -> Idle | same then Coins += -1
            }
            agent Ghost {}
            appearance {
              Head 3, Arms 2,
              Legs 1
            }
            """);
  }

  @Test
  void aSignKeepsToItsDigitsAndAMinusThatSubtractsStandsApart() throws IOException {
    String tidy =
        """
        clock Day -1..9
        counter Hour 0..3 wraps into Day
        number Load: Gold - 1 + 2 * Sacks - -3 + (8 if has Bell)
        number N: -2 * (12 - 3)
        limit Bag: Load <= -1
        exchange (Load) Gold for Pot
        may tick if Gold < -1 then Hour += (1 - Day), Gold -= -1
        repeatable quest Q: Hale at player
        agent Hale {
          routine Inn if Hour == 2
          may steal then self gains Pot
          on attack outcome won -> Dead
          on pick chance (N)    -> same
        }
        kind K { routine Inn if Late  whenever Late then pays N Gold }
        """;
    assertThat(
            format(
                """
        clock Day - 1 ..9 counter Hour 0..3  wraps  into Day
        number Load :Gold-1+2*Sacks--3+( 8 if has Bell ) number N:- 2*(12 -3)
        limit Bag :Load<=-1 exchange(Load)Gold for Pot
        may tick if Gold<-1 then Hour+=(1-Day),Gold-=-1 repeatable  quest Q :Hale at player
        agent Hale {
        routine Inn if Hour==2 may steal then self gains Pot
        on attack outcome won->Dead on pick chance(N)->same }
        kind K{routine Inn if Late whenever Late then pays N Gold}
        """))
        .isEqualTo(tidy);
    assertThat(format(tidy)).isEqualTo(tidy);
  }

  @Test
  void laysOutDeedsAndCharacters() throws IOException {
    String tidy =
        """
        to loot Chest cost 2 if Chest has Pot
            then self gains Pot, not self.fed
        to open Door then open
        agent Hale at Inn { roams  can loot  keeps self has Pot }
        """;
    assertThat(
            format(
                """
        to  loot Chest cost  2 if Chest has Pot
        then self gains Pot ,not self . fed to open Door then open
        agent Hale at Inn{roams can loot keeps self has Pot}
        """))
        .isEqualTo(tidy);
    assertThat(format(tidy)).isEqualTo(tidy);
  }

  @Test
  void neighboursLineUpUnlessOneIsFarLonger() throws IOException {
    String lined =
        """
        agent 商人   : neutral  { holds A  knows B }
        agent Smithy : friendly { holds C }

        on ask       -> A // One.
        on ask, talk -> B // Two.
        on ask if has Something and knows Everything -> C

        on go -> D
        """;
    assertThat(format(lined.replaceAll(" +", " "))).isEqualTo(lined);
  }

  @Test
  void roadsAndStagesKeepTheirShape() throws IOException {
    String tidy =
        """
    road A <-> B if Coins < -1
    quest Q: at B {
      title "Q"
      stage Asked     "Go."
      stage Collected "Come back."
    }
    """;
    assertThat(format(tidy.replaceAll(" +", " ").replace("<->", "< ->"))).isEqualTo(tidy);
  }

  @Test
  void commentsStayWhereTheyAre() throws IOException {
    String commented =
        """
        // At the top.

        /**
         * About A.
         */
        agent A { // After the brace.
          // Before a clause.
          holds /* within */ B, // After a comma.
              C

          // Before the brace.
        }
        /* Beside. */ agent D
        // At the end.
        """;
    assertThat(format(commented.replaceAll("(?m)^  +", ""))).isEqualTo(commented);
  }

  @Test
  void aCrowdedBlockIsPutOnSeveralLines() throws IOException {
    String rule = "on ask if has Something and knows Everything -> Answer";
    assertThat(format("agent A { " + rule + " " + rule + " }"))
        .isEqualTo("agent A {\n  " + rule + "\n  " + rule + "\n}\n");
  }

  @Test
  void theMarkAndTheLineEndsAreKept() throws IOException {
    assertThat(format("\uFEFFstates  A\r\nitems B facts C"))
        .isEqualTo("\uFEFFstates A\r\nitems B\r\nfacts C\r\n");
    assertThat(format("states  A\ritems B")).isEqualTo("states A\ritems B\r");
    assertThat(format("")).isEmpty();
  }

  @Test
  void aFileWithASyntaxErrorHasNoLayout() throws IOException {
    assertThat(FORMATTER.format(Files.writeString(folder.resolve("a.game"), "states  A,")))
        .isEmpty();
  }

  @Test
  void everyExampleFormatsAndMeansTheSame() throws IOException {
    Map<Path, String> meanings = new HashMap<>();
    for (Path example : examples()) {
      Path copy = folder.resolve(EXAMPLES.relativize(example));
      Files.createDirectories(copy.getParent());
      Files.writeString(copy, format(Files.readString(example)));
      meanings.put(copy, meaning(example));
    }
    assertThat(meanings)
        .isNotEmpty()
        .allSatisfy((copy, meant) -> assertThat(meaning(copy)).isEqualTo(meant));
  }

  @Test
  void anyLayoutOfAnExampleKeepsItsWordsAndSettlesAtOnce() throws IOException {
    List<String> gaps =
        List.of(
            " ",
            " ",
            " ",
            "\t ",
            "\n",
            "\n\n\n ",
            " /* c */ ",
            " // c\n",
            "\n/* c\n */",
            "\n // c\n");
    Random random = new Random(1);
    for (Path example : examples()) {
      List<String> tokens = tokens(Files.readString(example));
      for (int round = 0; round < 6; round++) {
        StringBuilder text = new StringBuilder();
        for (String token : tokens) {
          String gap = random.nextInt(round + 1) == 0 ? gaps.get(random.nextInt(gaps.size())) : " ";
          text.append(token).append(token.startsWith("//") ? "\n" : "").append(gap);
        }
        assertThat(tokens(format(text.toString()))).isEqualTo(tokens(text.toString()));
      }
    }
  }

  /** Also checks that formatting the result changes nothing. */
  private String format(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("scratch.game"), text);
    String once = FORMATTER.format(file).orElseThrow().after();
    assertThat(FORMATTER.format(Files.writeString(file, once)).orElseThrow().after())
        .isEqualTo(once);
    return once;
  }

  private static List<Path> examples() throws IOException {
    try (Stream<Path> files = Files.walk(EXAMPLES)) {
      return files.filter(file -> file.toString().endsWith(".game")).sorted().toList();
    }
  }

  private static String meaning(Path file) {
    try {
      Compilation compiled = new GameLoader().load(file);
      List<String> codes = compiled.diagnostics().stream().map(found -> found.code()).toList();
      return codes
          + (compiled.hasErrors()
              ? ""
              : compiled.game().toString().replaceAll("Position\\[.*?]", ""));
    } catch (UnreadableGameException unreadable) {
      throw new AssertionError(unreadable);
    }
  }

  private static List<String> tokens(String text) {
    TokenSource lexer = new InternalGameLexer(new ANTLRStringStream(text));
    return Stream.generate(lexer::nextToken)
        .takeWhile(token -> token.getType() != Token.EOF)
        .filter(token -> token.getType() != InternalGameLexer.RULE_WS)
        .map(Token::getText)
        .toList();
  }
}
