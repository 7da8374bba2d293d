package org.fsmgen.studio.story;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Story;

/**
 * Which items a goal is about: those that it names, and those with a deed that changes what it
 * reads.
 */
final class Bearings {
  private final Story story;
  private final Map<Integer, Set<Integer>> ofTrait = new HashMap<>();
  private final Map<Integer, Set<Integer>> ofCounter = new HashMap<>();

  Bearings(Story story) {
    this.story = story;
    for (Deed deed : story.deeds()) {
      for (Effect effect : deed.effects()) {
        if (effect instanceof Effect.SetTrait set) {
          items(ofTrait, set.trait()).add(deed.item());
        } else if (effect instanceof Effect.SetCounter set) {
          items(ofCounter, set.counter()).add(deed.item());
        } else if (effect instanceof Effect.AddToCounter add) {
          items(ofCounter, add.counter()).add(deed.item());
        }
      }
    }
  }

  Set<Integer> itemsOf(Condition goal) {
    Set<Integer> found = new TreeSet<>();
    collect(goal, found, new HashSet<>());
    return found;
  }

  private void collect(Condition condition, Set<Integer> found, Set<String> followed) {
    if (condition instanceof Condition.And and) {
      and.parts().forEach(part -> collect(part, found, followed));
    } else if (condition instanceof Condition.Or or) {
      or.parts().forEach(part -> collect(part, found, followed));
    } else if (condition instanceof Condition.Not not) {
      collect(not.part(), found, followed);
    } else if (condition instanceof Condition.Named named && followed.add(named.name())) {
      collect(named.body(), found, followed);
    } else if (condition instanceof Condition.FlagSet set) {
      found.add(story.flags().get(set.flag()).item());
    } else if (condition instanceof Condition.Has has) {
      found.add(has.item());
    } else if (condition instanceof Condition.TraitSet set) {
      found.addAll(items(ofTrait, set.trait()));
    } else if (condition instanceof Condition.Compare compare) {
      found.addAll(items(ofCounter, compare.counter()));
    }
  }

  private static Set<Integer> items(Map<Integer, Set<Integer>> all, int id) {
    return all.computeIfAbsent(id, same -> new HashSet<>());
  }
}
