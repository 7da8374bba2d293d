package org.fsmgen.runtime.story;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Comparison;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Flag;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.May;
import org.fsmgen.runtime.model.Place;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Who;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.plan.Actor;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.playtest.Consequence;
import org.fsmgen.runtime.rule.Trace;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;

/** Words for what characters do. Each phrase follows the name of the character. */
final class Narrator {
  private static final int LONGEST_LIST = 8;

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
    return isOwnTrait(actor, goal)
        ? "wants to be " + trait(goal)
        : "wants " + describe(actor, goal, false);
  }

  String achieves(Actor actor, Condition goal) {
    return isOwnTrait(actor, goal)
        ? "is " + trait(goal) + ", as wished"
        : "has " + describe(actor, goal, false) + ", as wished";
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

  /** A whole sentence: "Keeper strolls: Keeper enters Yard." */
  String happens(Step.Happen step, Trace trace) {
    May may = game.mays().get(step.may());
    String words = English.words(may.name());
    List<String> changes =
        Stream.concat(
                Consequence.of(trace.net(), world.variables()).stream()
                    .map(it -> (it.isOfThePlayer() ? "the player " : "") + it.text()),
                trace.said(game).stream().map(line -> line.name() + " is said"))
            .toList();
    return (may.self() == Player.ID
            ? English.capitalised(words)
            : game.nameOf(may.self()) + " " + English.conjugated(words))
        + (changes.isEmpty() ? "" : ": " + English.list(changes, "and", LONGEST_LIST))
        + ".";
  }

  /** A whole sentence, too. */
  String takes(Step step) {
    String outcome =
        step.outcomeName().stream()
            .mapToObj(id -> " (" + game.outcomes().get(id).name() + ")")
            .collect(Collectors.joining());
    return "The player " + phrase(step) + outcome + ".";
  }

  private String phrase(Step step) {
    Function<Step.Part, Optional<String>> name =
        part -> step.get(part).stream().mapToObj(id -> part.nameOf(id, game)).findFirst();
    return name.apply(Step.Part.ACTION)
        .map(
            action ->
                English.conjugated(English.verb(action))
                    + " "
                    + game.agents().get(step.self()).name()
                    + name.apply(Step.Part.EXCHANGE).map(deal -> ": " + deal).orElse(""))
        .or(() -> name.apply(Step.Part.PLACE).map(place -> "goes to " + place))
        .orElseGet(() -> "chooses " + name.apply(Step.Part.BUILD).orElseThrow());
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
          return English.verb(game.story().abilities().get(deed.ability()).name())
              + " "
              + English.the(game.items().get(deed.target().id()).name());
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
      return who(actor, at.who())
          + " "
          + not
          + (at.place() == Place.WITH_PLAYER
              ? "with the player"
              : "at " + game.places().get(at.place()).name());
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

  private String who(Actor actor, Who who) {
    if (who.kind() == Who.Kind.GROUP) {
      return game.groups().get(who.id()).name();
    }
    int id = who.agentId(actor.id());
    return id == actor.id() ? "themself" : id == Player.ID ? "the player" : game.nameOf(id);
  }

  private static boolean isOwnTrait(Actor actor, Condition goal) {
    Condition simple = goal instanceof Condition.Not not ? not.part() : goal;
    return simple instanceof Condition.TraitSet set && set.who().agentId(actor.id()) == actor.id();
  }

  private String trait(Condition condition) {
    return condition instanceof Condition.Not not
        ? "not " + trait(not.part())
        : English.words(game.story().traits().get(((Condition.TraitSet) condition).trait()).name());
  }

  private String item(int id) {
    return English.the(game.items().get(id).name());
  }
}
