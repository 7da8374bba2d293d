package org.fsmgen.runtime.author.evolve.breed;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.evolve.proof.Lesson;
import org.fsmgen.runtime.author.evolve.proof.Miscast;
import org.fsmgen.runtime.author.score.Unmet;
import org.fsmgen.runtime.cast.Leeway;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.play.Step;

/**
 * Offers casts that nothing has ruled out, by conflict-directed backjumping (Prosser) over the
 * classes of each character. What is ruled out names only the characters that are to blame, so
 * those that are independent do not multiply.
 */
public final class CastPicker {
  /**
   * Casts that are not to be offered again: those with these classes, by character.
   *
   * @param isSettled false if the search only gave up on them
   */
  private record Nogood(
      NavigableMap<Integer, Integer> kinds, boolean isSettled, Optional<Miscast> proof) {}

  private record Choice(int who, int kind) {}

  private static final Choice NOBODY = new Choice(Integer.MIN_VALUE, 0);

  private final Limits limits;
  private final List<Integer> picked;
  private final Map<Integer, Breeds> breeds = new HashMap<>();
  private final List<Nogood> nogoods = new ArrayList<>();

  /** The places of the nogoods, by the last of their choices. */
  private final Map<Choice, List<Integer>> ending = new HashMap<>();

  /**
   * Each character starts from its kept abilities, if it has any, and then from those that {@code
   * cast} breeds for the seed.
   */
  public CastPicker(
      Moves moves, Leeway leeway, Map<Integer, List<Integer>> kept, long seed, Limits limits) {
    this.limits = limits;
    this.picked = leeway.picked();
    for (int who : picked) {
      List<Integer> first = kept.containsKey(who) ? kept.get(who) : leeway.bredBy(seed, who);
      breeds.put(who, new Breeds(moves, leeway, who, first, seed));
    }
  }

  /**
   * A cast that is left, with the kept abilities where it can.
   *
   * @throws LimitException if time is up before that is known
   */
  public Optional<Map<Integer, List<Integer>>> next(Map<Integer, List<Integer>> kept) {
    Search search = new Search(kept, false);
    if (search.run().isPresent()) {
      return Optional.empty();
    }
    Map<Integer, List<Integer>> abilities = new TreeMap<>();
    search.cast.forEach((who, breed) -> abilities.put(who, breed.abilities()));
    return Optional.of(abilities);
  }

  /**
   * The miscasts that leave no cast but those that were {@link #passOver passed over}, if they do.
   */
  public Optional<List<Miscast>> proof() {
    return new Search(Map.of(), true)
        .run()
        .map(
            used -> used.stream().boxed().flatMap(at -> nogoods.get(at).proof().stream()).toList());
  }

  public void ruleOut(Miscast miscast) {
    add(miscast.abilities(), true, Optional.of(miscast));
    for (Lesson lesson : miscast.clash().lessons()) {
      for (Step step :
          lesson
              .miss()
              .filter(it -> it.demand().kind().isFault())
              .map(Unmet::play)
              .orElse(List.of())) {
        int who = step.get(Step.Part.ACTOR).orElse(Player.ID);
        if (miscast.abilities().containsKey(who)) {
          breedsOf(who).shun(step.get(Step.Part.DEED).stream().boxed().toList());
        }
      }
    }
  }

  /** Offers no cast with these again, though one might do. */
  public void giveUp(Map<Integer, List<Integer>> abilities) {
    add(abilities, false, Optional.empty());
  }

  /** Offers no cast like this one again, since all its solutions are known. */
  public void passOver(Map<Integer, List<Integer>> cast) {
    add(cast, true, Optional.empty());
  }

  private void add(
      Map<Integer, List<Integer>> abilities, boolean isSettled, Optional<Miscast> proof) {
    NavigableMap<Integer, Integer> kinds = new TreeMap<>();
    abilities.forEach((who, ids) -> kinds.put(who, breedsOf(who).of(ids).kind()));
    Choice last =
        kinds.isEmpty() ? NOBODY : new Choice(kinds.lastKey(), kinds.lastEntry().getValue());
    ending.computeIfAbsent(last, key -> new ArrayList<>()).add(nogoods.size());
    nogoods.add(new Nogood(kinds, isSettled, proof));
  }

  private Breeds breedsOf(int who) {
    return Objects.requireNonNull(breeds.get(who));
  }

  /**
   * Each step gives the places of the nogoods that leave it no way on, or nothing if it has found a
   * cast.
   */
  private final class Search {
    private final Map<Integer, List<Integer>> kept;
    private final boolean heedsOnlySettled;
    private final Map<Integer, Breeds.Breed> cast = new TreeMap<>();

    Search(Map<Integer, List<Integer>> kept, boolean heedsOnlySettled) {
      this.kept = kept;
      this.heedsOnlySettled = heedsOnlySettled;
    }

    Optional<BitSet> run() {
      return against(NOBODY).or(() -> from(0));
    }

    private Optional<BitSet> from(int place) {
      if (place == picked.size()) {
        return Optional.empty();
      }
      int who = picked.get(place);
      Breeds own = breedsOf(who);
      BitSet reasons = new BitSet();
      Set<Integer> tried = new HashSet<>();
      Optional<Breeds.Breed> breed = Optional.ofNullable(kept.get(who)).map(own::of);
      for (int kind = 0; ; kind++) {
        if (breed.isPresent() && tried.add(breed.get().kind())) {
          cast.put(who, breed.get());
          Optional<BitSet> why =
              against(new Choice(who, breed.get().kind())).or(() -> from(place + 1));
          if (why.isEmpty()
              || why.get().stream().noneMatch(at -> nogoods.get(at).kinds().containsKey(who))) {
            return why;
          }
          reasons.or(why.get());
        }
        breed = own.get(kind, limits);
        if (breed.isEmpty()) {
          return Optional.of(reasons);
        }
      }
    }

    private Optional<BitSet> against(Choice last) {
      for (int at : ending.getOrDefault(last, List.of())) {
        Nogood nogood = nogoods.get(at);
        if ((nogood.isSettled() || !heedsOnlySettled)
            && nogood.kinds().entrySet().stream().allMatch(this::isCast)) {
          BitSet one = new BitSet();
          one.set(at);
          return Optional.of(one);
        }
      }
      return Optional.empty();
    }

    private boolean isCast(Map.Entry<Integer, Integer> kind) {
      return Objects.requireNonNull(cast.get(kind.getKey())).kind() == kind.getValue();
    }
  }
}
