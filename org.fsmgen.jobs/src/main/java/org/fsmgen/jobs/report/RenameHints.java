package org.fsmgen.jobs.report;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Declared;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Group;
import org.fsmgen.runtime.model.Keywords;
import org.fsmgen.runtime.model.Renamed;
import org.fsmgen.runtime.playtest.Spelling;

/** Guesses which new name a thing has that a patch no longer knows. */
record RenameHints(Game old, Game now) {
  private static final Map<Renamed.Kind, Function<Game, Stream<String>>> NAMES =
      new EnumMap<>(
          Map.of(
              Renamed.Kind.AGENT, game -> names(game.agents()),
              Renamed.Kind.GROUP,
                  game -> names(game.groups().stream().filter(Group::declared).toList()),
              Renamed.Kind.ITEM, game -> names(game.items()),
              Renamed.Kind.FACT, game -> names(game.facts()),
              Renamed.Kind.COUNTER, game -> names(game.counters()),
              Renamed.Kind.STATE, game -> names(game.states()),
              Renamed.Kind.PLACE, game -> names(game.places()),
              Renamed.Kind.BUILD, game -> names(game.builds()),
              Renamed.Kind.QUEST, game -> names(game.objectives()),
              Renamed.Kind.STAGE,
                  game ->
                      game.objectives().stream()
                          .flatMap(
                              quest ->
                                  names(quest.stages()).map(stage -> quest.name() + "." + stage))));

  /**
   * A {@code renamed} line for each thing that is gone, where something of its kind is new.
   *
   * @param matters is asked about such words as {@code place Quay}
   */
  List<String> lines(Predicate<String> matters) {
    List<String> lines = new ArrayList<>();
    NAMES.forEach(
        (kind, names) -> {
          Set<String> before = names.apply(old).collect(Collectors.toSet());
          Set<String> after = names.apply(now).collect(Collectors.toSet());
          Map<String, String> renamed = now.patch().renamed(kind);
          List<String> fresh =
              names
                  .apply(now)
                  .filter(name -> !before.contains(name) && !renamed.containsValue(name))
                  .collect(Collectors.toList());
          for (String gone :
              names
                  .apply(old)
                  .filter(
                      name -> !after.contains(name) && matters.test(Keywords.of(kind) + " " + name))
                  .toList()) {
            Spelling.closest(gone, fresh)
                .or(() -> fresh.stream().findFirst())
                .ifPresent(
                    guess -> {
                      fresh.remove(guess);
                      lines.add("renamed " + Keywords.of(kind) + " " + gone + " to " + guess);
                    });
          }
        });
    return lines;
  }

  private static Stream<String> names(List<? extends Declared> things) {
    return things.stream().map(Declared::name);
  }
}
