package org.fsmgen.tests;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Stories with any number of characters. */
public final class Crowds {
  private Crowds() {}

  /** Bred characters, who all want through one gate that shuts behind each. */
  public static String atOneGate(int characters) {
    return """
        game "The gate"
        traits inside
        ability knock : good  ability ask : good  ability buy : good  ability mend : good
        ability pry : bad     ability lie : bad   ability smash : bad ability rob : bad
        ability enter         ability wait cost 20
        item Gate {
          flags open
          to knock if not open then open
          to ask cost 2 if not open then open
          to pry if not open then open
          to lie cost 2 if not open then open
          to wait if not open then open
          to enter if open then self.inside, not open
        }
        """
        + each(
            characters,
            i ->
                "agent A%s { orientation %s wants self.inside }"
                    .formatted(i, List.of("good", "bad", "random", "14").get(i % 4)));
  }

  /** Honest folk and thieves, who work one field and take each other's loaf. */
  public static String atOneTable(int characters) {
    return """
        game "The table"
        traits fed, paid
        ability work : good cost 2  ability buy : good  ability share : good
        ability steal : bad  ability bully : bad  ability lie : bad  ability eat
        item Field { to work then self.paid }
        item Bread {
          flags taken
          to buy if self.paid and not taken then taken, not self.paid
          to steal if not taken then taken
          to eat if taken then self.fed, not taken
        }
        """
        + each(
            characters,
            i ->
                "agent A%s { can work, buy, steal, eat, %s wants self.fed }"
                    .formatted(i, i % 2 == 0 ? "share" : "bully, lie"));
  }

  /** Each character has a garden of its own, so the world grows with the crowd. */
  public static String inTheirGardens(int characters) {
    return "game \"Gardens\"\nability dig  ability sow  ability reap\n"
        + each(
            characters,
            i ->
                """
                item Garden# {
                  flags dug, sown, reaped
                  to dig then dug  to sow if dug then sown  to reap if sown then reaped, not sown
                }
                agent A# { can any wants Garden#.reaped and Garden#.sown }"""
                    .replace("#", Integer.toString(i)));
  }

  private static String each(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n"));
  }
}
