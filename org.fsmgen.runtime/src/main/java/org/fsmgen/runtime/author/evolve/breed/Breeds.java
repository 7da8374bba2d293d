package org.fsmgen.runtime.author.evolve.breed;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.cast.GenePool;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.cast.Leeway;
import org.fsmgen.runtime.cast.Recipe;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Orientation;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.move.Moves;
import org.fsmgen.runtime.plan.Seeds;
import org.fsmgen.runtime.will.Nature;
import org.fsmgen.runtime.will.Repertoire;

/**
 * The sets of abilities that one character may have, in classes that act alike in every world. A
 * class is found only when it is asked for.
 */
final class Breeds {
  /** A set of abilities, and the number of its class. */
  record Breed(List<Integer> abilities, int kind) {}

  /** All that an ability which serves a goal means to a plan. */
  private record Bent(int ability, boolean isReluctant, boolean isDoubted) {}

  private final Game game;
  private final int who;
  private final Repertoire deeds;
  private final Recipe recipe;
  private final Set<Integer> like;
  private final SplittableRandom random;

  /** The good and bad abilities that some cast could put to use. */
  private final List<Integer> genes;

  private final Map<List<Bent>, Integer> kinds = new HashMap<>();
  private final List<Breed> known = new ArrayList<>();
  private final Set<Integer> shunned = new LinkedHashSet<>();

  /** Which of the first genes a set has, for each branch that is still to be walked. */
  private final Deque<Map<Integer, Boolean>> open = new ArrayDeque<>();

  /** Every other set stays as near to the first as its class lets it. */
  Breeds(Moves moves, Leeway leeway, int who, List<Integer> first, long seed) {
    this.game = moves.rows().game();
    this.who = who;
    this.deeds = moves.wills().deeds();
    this.recipe = new Recipe(new GenePool(game), game.personaOf(who).abilities());
    this.like = Set.copyOf(first);
    this.random = new SplittableRandom(Seeds.derive(seed, History.keyOf(game, who)));
    this.genes =
        new ArrayList<>(
            leaning(who == Player.ID ? bearingDeeds(moves) : deeds.reachOf(who).deeds()));
    Collections.shuffle(genes, new Random(random.nextLong()));
    if (leeway.finalised(who).isEmpty()) {
      open.push(Map.of());
    }
    of(first);
    of(leeway.bredBy(seed, who));
  }

  /** The player's deeds that can bear on an objective or a {@code never}. */
  private static List<Integer> bearingDeeds(Moves moves) {
    BitSet read = moves.influenceOn(IntStream.empty()).variables();
    return IntStream.range(0, moves.rows().game().story().deeds().size())
        .filter(deed -> moves.wills().deeds().writesOf(deed, Player.ID).anyMatch(read::get))
        .boxed()
        .toList();
  }

  /** A set that the character may have. */
  Breed of(List<Integer> abilities) {
    Breed breed =
        new Breed(abilities, kinds.computeIfAbsent(bents(abilities), key -> known.size()));
    if (breed.kind() == known.size()) {
      known.add(breed);
    }
    return breed;
  }

  /**
   * A set of the class with this number, which is at most one past those known; empty if there are
   * no more.
   *
   * @throws LimitException once time is up
   */
  Optional<Breed> get(int kind, Limits limits) {
    if (kind == known.size() && !open.isEmpty()) {
      // Guesses find a class that will do sooner than the walk, which finds them all.
      boolean isFound =
          (!shunned.isEmpty() && guess(like::contains)) || guess(gene -> random.nextBoolean());
      while (!isFound && !open.isEmpty()) {
        limits.check();
        isFound = walkOn();
      }
    }
    return kind < known.size() ? Optional.of(known.get(kind)) : Optional.empty();
  }

  /** Has it try sets without the abilities of these deeds first. */
  void shun(List<Integer> harmful) {
    leaning(harmful).stream().filter(genes::contains).forEach(shunned::add);
  }

  private boolean guess(IntPredicate wish) {
    Map<Integer, Boolean> decided = Map.of();
    for (int gene : Stream.concat(shunned.stream(), genes.stream()).distinct().toList()) {
      boolean has = !shunned.contains(gene) && wish.test(gene);
      decided = with(decided, gene, isPossible(with(decided, gene, has)) == has);
    }
    return addsAClass(decided);
  }

  private boolean walkOn() {
    Map<Integer, Boolean> decided = open.pop();
    if (decided.size() == genes.size()) {
      return addsAClass(decided);
    }
    int gene = genes.get(decided.size());
    Stream.of(!like.contains(gene), like.contains(gene))
        .map(has -> with(decided, gene, has))
        .filter(this::isPossible)
        .forEach(open::push);
    return false;
  }

  /** The abilities that serve no goal still tip its orientation, and its doubts. */
  private boolean addsAClass(Map<Integer, Boolean> decided) {
    int before = known.size();
    int good = new Nature(game, who, like).countOf(Orientation.GOOD);
    recipe
        .goodCounts()
        .boxed()
        .sorted(Comparator.comparingInt(count -> Math.abs(count - good)))
        .forEach(count -> recipe.complete(decided, count, like).ifPresent(this::of));
    return known.size() > before;
  }

  private boolean isPossible(Map<Integer, Boolean> decided) {
    return recipe.goodCounts().anyMatch(good -> recipe.complete(decided, good, like).isPresent());
  }

  /** A person chooses the player's deeds, so no reluctance or draw has a say in those. */
  private List<Bent> bents(List<Integer> abilities) {
    if (who == Player.ID) {
      return abilities.stream()
          .filter(genes::contains)
          .map(id -> new Bent(id, false, false))
          .toList();
    }
    Nature nature = new Nature(game, who, abilities);
    IntStream wanted =
        nature.goals().stream().flatMapToInt(goal -> deeds.readsOf(goal.condition(), who));
    return leaning(deeds.reach(wanted, who, nature::canDo).deeds()).stream()
        .map(id -> new Bent(id, nature.isReluctant(id), nature.doubts(id)))
        .toList();
  }

  /** The good and bad abilities of some deeds, ascending. */
  private List<Integer> leaning(Collection<Integer> ids) {
    return ids.stream()
        .map(game.story().deeds()::get)
        .filter(deed -> !deed.isWalk())
        .map(Deed::ability)
        .filter(id -> game.story().abilities().get(id).orientation() != Orientation.NEUTRAL)
        .distinct()
        .sorted()
        .toList();
  }

  private static Map<Integer, Boolean> with(Map<Integer, Boolean> decided, int gene, boolean has) {
    Map<Integer, Boolean> more = new HashMap<>(decided);
    more.put(gene, has);
    return more;
  }
}
