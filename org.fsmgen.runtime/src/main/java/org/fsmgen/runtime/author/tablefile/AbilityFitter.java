package org.fsmgen.runtime.author.tablefile;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.fsmgen.runtime.author.tablefile.text.TableText;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.cast.Leeway;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.playtest.Names;

/** Finds each picked character's abilities among the stored ones, by name. */
final class AbilityFitter {
  private final Game game;
  private final Leeway leeway;
  private final Names names;
  private final Map<Integer, List<Integer>> picks = new TreeMap<>();
  private final List<String> misfits = new ArrayList<>();
  private final boolean isCurrent;

  AbilityFitter(Game game, Leeway leeway, TableText text) {
    this.game = game;
    this.leeway = leeway;
    this.names = new Names(game.story().abilities());
    for (int who : leeway.picked()) {
      List<String> stored = text.abilities().get(History.keyOf(game, who));
      if (stored == null) {
        misfits.add("it lacks the abilities of " + game.phraseFor(who));
      } else {
        take(who, stored);
      }
    }
    this.isCurrent = misfits.isEmpty() && picks.size() == text.abilities().size();
  }

  /** Those that still fit. */
  Map<Integer, List<Integer>> picks() {
    return picks;
  }

  /** One for each picked character that has none, in words. */
  List<String> misfits() {
    return misfits;
  }

  /** Whether just the picked characters are stored, and all fit. */
  boolean isCurrent() {
    return isCurrent;
  }

  private void take(int who, List<String> stored) {
    Optional<String> gone =
        stored.stream().filter(it -> names.idOf(it) == Names.UNKNOWN).findFirst();
    List<Integer> ids = stored.stream().map(names::idOf).distinct().sorted().toList();
    String gives = "it gives " + game.phraseFor(who) + " ";
    if (gone.isPresent()) {
      misfits.add(gives + "the ability " + gone.get() + ", which the game does not have");
    } else if (leeway.allows(who, ids)) {
      picks.put(who, ids);
    } else {
      misfits.add(gives + listed(ids) + ", " + objection(who));
    }
  }

  private String objection(int who) {
    return leeway
        .finalised(who)
        .map(ids -> "but " + game.phraseFor(who) + " is finalised with " + listed(ids))
        .orElseGet(
            () ->
                "which '" + leeway.orientationOf(who) + "' cannot breed from the game's abilities");
  }

  private String listed(List<Integer> ids) {
    return ids.isEmpty() ? "no ability" : "'" + String.join(", ", game.story().namesOf(ids)) + "'";
  }
}
