package org.fsmgen.runtime.story;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.fsmgen.runtime.model.Comparison;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Flag;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Place;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Who;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.plan.Actor;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;

/** Words for what characters do. Each phrase follows the name of the character. */
final class Narrator {
  static final int LONGEST_LIST = 8;

  private final World world;
  private final World start;
  private final Game game;
  private final Wording wording;

  /** A crowd says the same things over and over, so the words for them are kept. */
  private final Map<Integer, String> deedPhrases = new HashMap<>();

  private final Map<Integer, String> deedsDone = new HashMap<>();
  private final Map<Integer, String> flagPhrases = new HashMap<>();

  Narrator(World world) {
    this.world = world;
    this.start = world.copy();
    this.game = world.variables().game();
    this.wording = new Wording(game);
  }

  String sentence(Actor actor, String predicate) {
    return (actor.id() == Player.ID ? "The player" : actor.name()) + " " + predicate + ".";
  }

  String wants(Actor actor, Condition goal) {
    return ownWish(actor, goal)
        .map(wish -> "wants to " + wish)
        .orElseGet(() -> "wants " + describe(actor, goal, false));
  }

  String achieves(Actor actor, Condition goal) {
    return ownWish(actor, goal)
            .map(English::conjugated)
            .orElseGet(() -> "has " + describe(actor, goal, false))
        + ", as wished";
  }

  String plans(List<Integer> deeds, boolean instead) {
    List<String> steps = new ArrayList<>();
    for (int first = 0; first < deeds.size(); ) {
      int end = first + 1;
      while (end < deeds.size() && deeds.get(end).equals(deeds.get(first))) {
        end++;
      }
      int times = end - first;
      steps.add(
          phrase(deeds.get(first))
              + (times == 1 ? "" : times == 2 ? " twice" : " " + times + " times"));
      first = end;
    }
    return (instead ? "now plans to " : "plans to ") + English.list(steps, "and", LONGEST_LIST);
  }

  String does(int deed) {
    return deedsDone.computeIfAbsent(deed, same -> English.conjugated(phrase(deed)));
  }

  String refuses(List<Integer> deeds, boolean waits) {
    List<String> phrases = deeds.stream().map(this::phrase).distinct().toList();
    return "will not " + English.list(phrases, "or", LONGEST_LIST) + (waits ? ", and waits" : "");
  }

  String comesTooLate(int deed) {
    return "comes too late to " + phrase(deed);
  }

  String stops(Actor actor) {
    String state = game.states().get(world.stateOf(actor.id())).name();
    return "is " + English.words(state) + ", and stops";
  }

  /** A whole clause about a flag or a trait: "the gate is no longer shut". */
  String turns(int variable, boolean isSet) {
    String verb = isSet ? "is " : "is no longer ";
    Condition set = world.variables().get(variable).readings().apply(1);
    return simple(OptionalInt.empty(), set, verb);
  }

  String notices(Actor actor, int[] variables) {
    List<String> found = new ArrayList<>();
    for (int variable : variables) {
      found.add(
          world.variables().sortOf(variable) == Sort.FLAG
              ? flagPhrases.computeIfAbsent(
                  2 * variable + world.get(variable), same -> finding(actor, variable))
              : finding(actor, variable));
    }
    return "finds " + English.list(found, "and", LONGEST_LIST);
  }

  private String finding(Actor actor, int variable) {
    int value = world.get(variable);
    Condition now = world.variables().get(variable).readings().apply(value);
    if (now instanceof Condition.Has has && value == Variables.NOWHERE) {
      return item(has.item()) + " gone";
    }
    if (now instanceof Condition.Not not) {
      return simple(actor, not.part(), "no longer ");
    }
    return simple(actor, now, "") + (value == start.get(variable) ? " again" : "");
  }

  private String phrase(int id) {
    return deedPhrases.computeIfAbsent(
        id,
        same -> {
          Deed deed = game.story().deeds().get(id);
          String target = deed.target().in(game).name();
          return switch (deed.target().kind()) {
            case ITEM -> English.verb(deed.verb(game)) + " " + English.the(target);
            case AGENT -> English.verb(deed.verb(game)) + " " + target;
            case PLACE -> "go to " + target;
          };
        });
  }

  /** A condition as something that one can want or find: "the gate open". */
  private String describe(Actor actor, Condition condition, boolean negated) {
    if (condition instanceof Condition.Not not) {
      return describe(actor, not.part(), !negated);
    } else if (condition instanceof Condition.And and) {
      return describe(actor, and.parts(), negated, negated);
    } else if (condition instanceof Condition.Or or) {
      return describe(actor, or.parts(), negated, !negated);
    }
    return simple(actor, condition, negated ? "not " : "");
  }

  private String describe(Actor actor, List<Condition> parts, boolean negated, boolean any) {
    List<String> phrases = parts.stream().map(part -> describe(actor, part, negated)).toList();
    return any
        ? "either " + English.list(phrases, "or", LONGEST_LIST)
        : English.list(phrases, "and", LONGEST_LIST);
  }

  private String simple(Actor actor, Condition condition, String not) {
    return simple(OptionalInt.of(actor.id()), condition, not);
  }

  /** The actor is the one whom the sentence is about, if it is about anybody. */
  private String simple(OptionalInt actor, Condition condition, String not) {
    if (condition instanceof Condition.FlagSet set) {
      Flag flag = game.story().flags().get(set.flag());
      return item(flag.item()) + " " + not + English.words(flag.name());
    } else if (condition instanceof Condition.TraitSet set) {
      return who(actor, set.who()) + " " + not + trait(set);
    } else if (condition instanceof Condition.InState in) {
      return who(actor, in.who()) + " " + not + English.words(game.states().get(in.state()).name());
    } else if (condition instanceof Condition.Related related) {
      return who(actor, related.who()) + " " + not + related.relation().keyword();
    } else if (condition instanceof Condition.Has has) {
      return item(has.item()) + " " + not + "with " + who(actor, has.who());
    } else if (condition instanceof Condition.At at) {
      return who(actor, at.who()) + " " + not + place(at);
    } else if (condition instanceof Condition.Knows knows) {
      return English.the(game.facts().get(knows.fact()).name()) + " " + not + "known to the player";
    } else if (condition instanceof Condition.Compare compare) {
      String counter = English.the(game.counters().get(compare.counter()).name());
      return counter + " " + not + bound(compare.comparison(), compare.value());
    }
    return "\"" + wording.of(condition) + "\" " + not + "true";
  }

  private static String bound(Comparison comparison, int value) {
    return switch (comparison) {
      case LESS -> "below " + value;
      case AT_MOST -> "at " + value + " or less";
      case EQUAL -> "at " + value;
      case UNEQUAL -> "at anything but " + value;
      case AT_LEAST -> "at " + value + " or more";
      case GREATER -> "above " + value;
    };
  }

  private String who(OptionalInt actor, Who who) {
    if (who.kind() == Who.Kind.GROUP) {
      return game.groups().get(who.id()).name();
    }
    int id = who.agentId(actor.orElse(Player.ID));
    return actor.equals(OptionalInt.of(id))
        ? "themself"
        : id == Player.ID ? "the player" : game.nameOf(id);
  }

  /** A goal that is one simple thing about the character itself: "be fed", "have the key". */
  private Optional<String> ownWish(Actor actor, Condition goal) {
    Condition simple = goal instanceof Condition.Not not ? not.part() : goal;
    boolean isDenied = goal instanceof Condition.Not;
    String be = isDenied ? "be not " : "be ";
    if (simple instanceof Condition.TraitSet set && isSelf(actor, set.who())) {
      return Optional.of(be + trait(set));
    } else if (simple instanceof Condition.InState in && isSelf(actor, in.who())) {
      return Optional.of(be + English.words(game.states().get(in.state()).name()));
    } else if (simple instanceof Condition.Has has && isSelf(actor, has.who())) {
      return Optional.of((isDenied ? "be without " : "have ") + item(has.item()));
    } else if (simple instanceof Condition.At at && isSelf(actor, at.who())) {
      return Optional.of(be + place(at));
    }
    return Optional.empty();
  }

  private static boolean isSelf(Actor actor, Who who) {
    return who.kind() != Who.Kind.GROUP && who.agentId(actor.id()) == actor.id();
  }

  private String place(Condition.At at) {
    return at.place() == Place.WITH_PLAYER
        ? "with the player"
        : "at " + game.places().get(at.place()).name();
  }

  private String trait(Condition.TraitSet set) {
    return English.words(game.story().traits().get(set.trait()).name());
  }

  private String item(int id) {
    return English.the(game.items().get(id).name());
  }
}
