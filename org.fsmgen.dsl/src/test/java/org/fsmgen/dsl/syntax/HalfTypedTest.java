package org.fsmgen.dsl.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.fsmgen.dsl.Compilation;
import org.fsmgen.dsl.GameLoader;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.jobs.report.Diagnostic;
import org.fsmgen.jobs.report.Severity;
import org.junit.jupiter.api.Test;

/** An editor checks every state that a file passes through while someone types. */
class HalfTypedTest {
  private static final String GAME =
      """
      game "All of it"
      states Idle , Done final states Dead starts Idle
      items Key , Rope facts Secret counter Coins 0 .. 9 = 8 counter Loaves 0 .. 3
      exchange Key for Rope exchange 2 Coins for Rope
      action talk { from Idle success Done yields items , facts , exchange requires not has Key then Coins -= 1 }
      group Folk : friendly { requires self is not hostile on talk when neutral -> any then Folk becomes hostile }
      fixed agent Ann : Folk { holds Key , Rope knows Secret on any from Idle if ( Rich or Ann has Key ) -> Done then gives Key , pays 1 Coins }
      agent Bob { with fed can bake reluctance 2 wants self . fed and Oven . hot on talk -> Done | Dead then gains Key , Ann becomes Idle }
      player at Inn { orientation 3 } valid on talk -> Done | Dead | same generate on talk
      condition Rich : Coins >= 2 quest Q : knows Secret unless Bob is Dead tolerating Rich victory Q never N : not Rich
      desire ways >= 2 for Q weight 3 desire steps 1 .. 4 desire all agents desire facts Secret allow softlocks for victory allow unknown for Q
      places Inn , Yard road Inn -> Yard clock Day 1 .. 4 counter Hour 0 .. 2 wraps into Day number Load : Coins - 2 * Hour + ( 8 if has Key ) limit Bag : Load <= 9
      may tick if Load > - 1 then Hour += ( Day - 1 ) , Bob gains Key repeatable quest R : Cy at player exchange ( Load ) Coins for Key
      kind K { routine Inn if Hour == 1 whenever Ann at self then self gains Rope may go then self enters Yard on talk outcome won -> Done }
      agent Cy at Yard like K agent Di { on talk chance Load -> Done on talk -> same }
      traits fed ability bake : good cost 2 appearance { Hat 3 }
      item Oven { flags hot with hot to bake cost 1 if hot then not hot , self . fed , Loaves += 1 }
      to bake Oven if not hot then hot , pays Load Coins to bake Cy cost 2 if Cy . fed then self gains Key extend Di { roams can any keeps self has Key }
      """;

  @Test
  void theWholeGameIsSound() {
    assertThat(new GameLoader().parse(GAME).diagnostics())
        .noneMatch(it -> it.severity() == Severity.ERROR);
  }

  @Test
  void everyPrefixGetsAnAnswer() {
    for (int end = 0; end < GAME.length(); end += 5) {
      assertAnswered(GAME.substring(0, end));
    }
  }

  @Test
  void everySlipGetsAnAnswer() {
    List<String> words = List.of(GAME.split("(?<=\\s)"));
    Random random = new Random(1);
    for (int round = 0; round < 400; round++) {
      List<String> slipped = new ArrayList<>(words);
      int at = random.nextInt(words.size());
      String other = words.get(random.nextInt(words.size()));
      switch (random.nextInt(3)) {
        case 0 -> slipped.remove(at);
        case 1 -> slipped.add(at, other);
        default -> slipped.set(at, other);
      }
      assertAnswered(String.join("", slipped));
    }
  }

  /** Either errors that have a code and a place, or a game. */
  private static void assertAnswered(String text) {
    Compilation compilation = new GameLoader().parse(text);
    for (Diagnostic diagnostic : compilation.diagnostics()) {
      assertThat(Code.withId(diagnostic.code())).as(text).isPresent();
      assertThat(compilation.sourceLine(diagnostic.position())).as(text).isPresent();
      assertThat(diagnostic.message()).as(text).doesNotContain("null", "RULE_", "EOF", "\n");
    }
    if (!compilation.hasErrors()) {
      assertThat(compilation.rows()).as(text).isNotNull();
    }
  }
}
