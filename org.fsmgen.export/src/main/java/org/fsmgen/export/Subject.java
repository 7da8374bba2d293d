package org.fsmgen.export;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.fsmgen.export.naming.Identifiers;
import org.fsmgen.runtime.model.Declared;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.playtest.Names;

/**
 * An agent or an objective that gets files of its own.
 *
 * @param stem their name without an extension, such as {@code village.agent.Smith}
 */
public record Subject(int id, String stem) {
  public static List<Subject> agents(Game game, ExportOptions options) throws ExportException {
    return chosen(game.agents(), "agent", options.selection().agents(), options);
  }

  /** The agents and the main character, who is "player" unless an agent has that name. */
  public static List<Subject> characters(Game game, ExportOptions options) throws ExportException {
    String player = game.nameOf(Player.ID);
    List<String> asked = new ArrayList<>(options.selection().agents());
    boolean named =
        new Names(game.agents()).idOf(player) == Names.UNKNOWN && asked.removeIf(player::equals);
    List<Subject> characters = chosen(game.agents(), "agent", asked, options);
    if (named || options.selection().isAll()) {
      characters.add(new Subject(Player.ID, options.name() + "." + player));
    }
    return characters;
  }

  public static List<Subject> objectives(Game game, ExportOptions options) throws ExportException {
    return chosen(game.objectives(), "quest", options.selection().objectives(), options);
  }

  private static List<Subject> chosen(
      List<? extends Declared> things, String kind, List<String> asked, ExportOptions options)
      throws ExportException {
    TreeSet<Integer> ids = new TreeSet<>();
    if (options.selection().isAll()) {
      IntStream.range(0, things.size()).forEach(ids::add);
    }
    Names names = new Names(things);
    for (String name : asked) {
      if (names.idOf(name) == Names.UNKNOWN) {
        throw new ExportException(
            ExportException.Kind.WRONG_OPTION,
            "the game has no " + kind + " " + name + names.hint(name));
      }
      ids.add(names.idOf(name));
    }
    List<String> files = Identifiers.forFiles(things.stream().map(Declared::name).toList());
    List<Subject> subjects = new ArrayList<>();
    ids.forEach(
        id -> subjects.add(new Subject(id, options.name() + "." + kind + "." + files.get(id))));
    return subjects;
  }
}
