package org.fsmgen.cli.story;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.fsmgen.cli.frame.Failure;
import org.fsmgen.jobs.report.Words;
import org.fsmgen.runtime.cast.Appearance;
import org.fsmgen.runtime.cast.Cast;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.cast.Role;
import org.fsmgen.runtime.model.BodyPart;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.playtest.Names;
import picocli.CommandLine.Option;

/** The options by which {@code cast} changes characters and keeps them. */
final class CastChoices {
  @Option(
      names = "--reuse",
      paramLabel = "NAME=PARENT",
      description = "Give a character the appearance of the parent with that number.")
  private Map<String, Integer> reuse = new LinkedHashMap<>();

  @Option(
      names = "--set",
      paramLabel = "NAME.PART=TYPE",
      description = "Change one body part by hand.")
  private Map<String, Integer> set = new LinkedHashMap<>();

  @Option(
      names = "--keep",
      paramLabel = "NAME",
      split = ",",
      description = "Add the character's appearance to the parents.")
  private List<String> keep = new ArrayList<>();

  @Option(
      names = "--finalise",
      paramLabel = "NAME",
      split = ",",
      description = "Keep it as a parent, and as it is for every seed and command.")
  private List<String> finalise = new ArrayList<>();

  @Option(
      names = "--release",
      paramLabel = "NAME",
      split = ",",
      description = "Breed a finalised character afresh from now on.")
  private List<String> release = new ArrayList<>();

  @Option(
      names = "--forget",
      paramLabel = "PARENT",
      split = ",",
      description = "Remove the parent with that number.")
  private List<Integer> forget = new ArrayList<>();

  boolean writes() {
    return !(keep.isEmpty() && finalise.isEmpty() && release.isEmpty() && forget.isEmpty());
  }

  History released(Game game, History history) throws Failure {
    History left = history;
    for (String key : releasedKeys(game, history)) {
      left = left.releasing(key);
    }
    return left;
  }

  /** Whether it changes looks that it does not store. */
  boolean onlyTriesOn() {
    return !(reuse.isEmpty() && set.isEmpty()) && keep.isEmpty() && finalise.isEmpty();
  }

  /** A finalised name can be released even if it matches nobody. */
  private List<String> releasedKeys(Game game, History history) throws Failure {
    List<String> keys = new ArrayList<>();
    for (String name : release) {
      String key =
          history.strays(game).contains(Names.normal(name))
              ? Names.normal(name)
              : History.keyOf(game, Characters.idOf(game, name));
      if (!history.finalised().containsKey(key)) {
        throw Failure.wrongCall(name + " is not finalised");
      }
      keys.add(key);
    }
    return keys;
  }

  /** The cast with reused parents and parts that were set by hand. */
  Cast dress(Cast bred, History history) throws Failure {
    Game game = bred.game();
    Cast cast = bred;
    for (Map.Entry<String, Integer> entry : reuse.entrySet()) {
      Role role = cast.role(Characters.idOf(game, entry.getKey()));
      Appearance parent = parent(history, entry.getValue()).appearance();
      cast = cast.with(role.withAppearance(role.appearance().reusing(parent, game)));
    }
    for (Map.Entry<String, Integer> entry : set.entrySet()) {
      cast = cast.with(withPart(cast, entry.getKey(), entry.getValue()));
    }
    return cast;
  }

  /** Checks every name first, so that a wrong call changes nothing. */
  UnaryOperator<History> change(Cast cast, History seen, long seed) throws Failure {
    List<Role> kept = roles(cast, keep);
    if (!kept.isEmpty() && cast.game().story().appearance().isEmpty()) {
      throw Failure.wrongCall("the game has no 'appearance', so there is nothing to keep");
    }
    List<Role> finalised = roles(cast, finalise);
    List<String> released = releasedKeys(cast.game(), seen);
    List<History.Parent> forgotten = new ArrayList<>();
    for (int number : forget) {
      forgotten.add(parent(seen, number));
    }
    return stored -> {
      History history = stored;
      for (History.Parent parent : forgotten) {
        history = history.withoutParent(parent, seed);
      }
      for (String key : released) {
        history = history.releasing(key);
      }
      for (Role role : kept) {
        history = history.withParent(role, seed);
      }
      for (Role role : finalised) {
        history = history.finalising(role, seed);
      }
      return history;
    };
  }

  private static Role withPart(Cast cast, String path, int type) throws Failure {
    String[] names = path.split("\\.", -1);
    if (names.length != 2) {
      throw Failure.wrongCall("--set takes NAME.PART=TYPE, such as Monk.Head=17, not " + path);
    }
    Role role = cast.role(Characters.idOf(cast.game(), names[0]));
    List<BodyPart> parts = cast.game().story().appearance();
    Names known = new Names(parts);
    int part = known.idOf(names[1]);
    if (part == Names.UNKNOWN) {
      throw Failure.wrongCall("there is no body part " + names[1] + known.hint(names[1]));
    }
    try {
      return role.withAppearance(role.appearance().with(parts.get(part), type));
    } catch (IllegalArgumentException noSuchType) {
      throw Failure.wrongCall(String.valueOf(noSuchType.getMessage()));
    }
  }

  private static List<Role> roles(Cast cast, List<String> names) throws Failure {
    List<Role> roles = new ArrayList<>();
    for (String name : names) {
      roles.add(cast.role(Characters.idOf(cast.game(), name)));
    }
    return roles;
  }

  private static History.Parent parent(History history, int number) throws Failure {
    if (number < 1 || number > history.parents().size()) {
      throw Failure.wrongCall(
          "there is no parent %s; the history has %s"
              .formatted(number, Words.count(history.parents().size(), "parent")));
    }
    return history.parents().get(number - 1);
  }
}
