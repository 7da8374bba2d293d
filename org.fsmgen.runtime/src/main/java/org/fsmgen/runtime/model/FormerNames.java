package org.fsmgen.runtime.model;

import java.util.List;
import java.util.Locale;

/** Spells a game as it was before some renames. */
public record FormerNames(Game game, List<Renamed> undone) implements Wording.Naming {
  @Override
  public String of(Declared thing) {
    if (thing instanceof Stage) {
      return game.objectives().stream()
          .filter(quest -> quest.stages().contains(thing))
          .map(
              quest ->
                  former("stage", quest.name() + "." + thing.name())
                      .substring(quest.name().length() + 1))
          .findFirst()
          .orElseThrow();
    } else if (thing instanceof Flag flag) {
      String owner = game.items().get(flag.item()).name() + ".";
      return former("flag", owner + flag.name()).substring(owner.length());
    }
    String kind =
        thing instanceof Objective
            ? "quest"
            : thing instanceof Group group && !group.declared()
                ? "agent"
                : thing.getClass().getSimpleName().toLowerCase(Locale.ROOT);
    return former(kind, thing.name());
  }

  @Override
  public String ofCondition(String name) {
    return former("quest", former("condition", name));
  }

  @Override
  public String ofNumber(String name) {
    return former("number", name);
  }

  private String former(String kind, String name) {
    return undone.stream()
        .filter(each -> each.to().equals(name) && Keywords.of(each.kind()).equals(kind))
        .map(Renamed::from)
        .findFirst()
        .orElse(name);
  }
}
