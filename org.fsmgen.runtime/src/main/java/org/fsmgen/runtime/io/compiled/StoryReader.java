package org.fsmgen.runtime.io.compiled;

import static org.fsmgen.runtime.model.Position.NOWHERE;

import java.util.Optional;
import org.fsmgen.runtime.io.json.Node;
import org.fsmgen.runtime.model.Abilities;
import org.fsmgen.runtime.model.Ability;
import org.fsmgen.runtime.model.BodyPart;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Flag;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Orientation;
import org.fsmgen.runtime.model.Persona;
import org.fsmgen.runtime.model.Story;
import org.fsmgen.runtime.model.Trait;

/** Characters and their deeds from JSON. */
final class StoryReader {
  private final Vocabulary names;
  private final ExpressionReader expressions;

  StoryReader(Vocabulary names, ExpressionReader expressions) {
    this.names = names;
    this.expressions = expressions;
  }

  Story story(Node game) {
    return new Story(
        game.get("traits").list(it -> new Trait(it.text(), NOWHERE)),
        game.get("flags").list(this::flag),
        game.get("abilities")
            .list(it -> new Ability(it.get("name").text(), orientation(it), NOWHERE)),
        game.get("deeds").list(this::deed),
        game.get("appearance")
            .list(it -> new BodyPart(it.get("name").text(), it.get("types").natural(), NOWHERE)));
  }

  Persona persona(Node it) {
    Abilities abilities = abilities(it.get("can"));
    if (it.has("bred") && abilities instanceof Abilities.Listed) {
      throw it.get("bred").damage("is on a character whose abilities are listed");
    }
    return new Persona(
        names.traits().all(it.get("with")),
        abilities,
        it.get("reluctance").natural(),
        it.get("wants").list(this::goal),
        it.has("roams") && it.get("roams").truth(),
        it.has("bred") ? Optional.of(names.abilities().sorted(it.get("bred"))) : Optional.empty());
  }

  private Goal goal(Node it) {
    boolean isStanding = it.has("keeps");
    return new Goal(expressions.condition(isStanding ? it.get("keeps") : it), isStanding, NOWHERE);
  }

  private Flag flag(Node it) {
    int item = names.items().of(it.get("item"));
    return new Flag(it.get("name").text(), item, it.get("startsSet").truth(), NOWHERE);
  }

  private Deed deed(Node it) {
    if (it.has("item") && it.has("agent")) {
      throw it.damage("is done to both an item and an agent");
    }
    return new Deed(
        it.has("agent")
            ? Deed.Target.agent(names.agents().of(it.get("agent")))
            : Deed.Target.item(names.items().of(it.get("item"))),
        names.abilities().of(it.get("ability")),
        it.get("cost").natural(),
        expressions.condition(it.get("if")),
        expressions.effects(it.get("then")),
        NOWHERE);
  }

  private Abilities abilities(Node it) {
    return switch (it.get("type").text()) {
      case "listed" -> new Abilities.Listed(names.abilities().sorted(it.get("abilities")));
      case "sum" -> new Abilities.BredToSum(it.get("sum").integer());
      case "mostly" -> new Abilities.BredMostly(orientation(it));
      case "random" -> new Abilities.BredAtRandom();
      default -> throw it.get("type").unknown();
    };
  }

  private static Orientation orientation(Node it) {
    return it.get("orientation").constant(Orientation.values());
  }
}
