package org.fsmgen.runtime.cast;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Abilities;
import org.fsmgen.runtime.model.Ability;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Orientation;
import org.fsmgen.runtime.plan.Actor;

/** The abilities with an orientation, numbered from 0: the good ones, then the bad ones. */
public final class GenePool {
  private final List<Integer> abilities = new ArrayList<>();
  private final List<Integer> plain;
  private final int good;

  public GenePool(Game game) {
    this(game.story().abilities());
  }

  GenePool(List<Ability> all) {
    abilities.addAll(having(all, Orientation.GOOD));
    good = abilities.size();
    abilities.addAll(having(all, Orientation.BAD));
    plain = having(all, Orientation.NEUTRAL);
  }

  /** The sum of the numbers of the character's abilities. */
  public long sumOf(Actor actor) {
    return IntStream.range(0, size())
        .filter(gene -> actor.can(abilities.get(gene)))
        .asLongStream()
        .sum();
  }

  /** Whether the recipe can breed just these abilities, ascending. */
  boolean allows(Abilities recipe, List<Integer> ids) {
    Set<Integer> own = Set.copyOf(ids);
    int[] genes =
        IntStream.range(0, size()).filter(gene -> own.contains(abilities.get(gene))).toArray();
    return genes.length == length() && express(genes).equals(ids) && isGoodEnough(recipe, genes);
  }

  boolean isGoodEnough(Abilities recipe, int[] genes) {
    if (recipe instanceof Abilities.BredToSum bred) {
      return Arrays.stream(genes).asLongStream().sum() == nearest(bred.sum());
    }
    return !(recipe instanceof Abilities.BredMostly bred)
        || count(genes, bred.orientation()) >= majority(bred.orientation());
  }

  /** The sum that comes nearest to the one asked for. */
  long nearest(long sum) {
    return Math.max(leastSum(), Math.min(greatestSum(), sum));
  }

  /** The id of the ability with this number. */
  int abilityOf(int gene) {
    return abilities.get(gene);
  }

  /** How many are good, which is the number of the first bad one. */
  int goodCount() {
    return good;
  }

  int size() {
    return abilities.size();
  }

  /** How many genes a bred character has: half, rounded up. */
  int length() {
    return size() - size() / 2;
  }

  long leastSum() {
    return (long) length() * (length() - 1) / 2;
  }

  long greatestSum() {
    return leastSum() + (long) length() * (size() - length());
  }

  long count(int[] genes, Orientation orientation) {
    return Arrays.stream(genes)
        .filter(gene -> gene < good == (orientation == Orientation.GOOD))
        .count();
  }

  /** How many genes of the orientation make a majority, or all of them if they are too few. */
  int majority(Orientation orientation) {
    int there = orientation == Orientation.GOOD ? good : size() - good;
    return Math.min(length() / 2 + 1, there);
  }

  /** The abilities of a character with these genes, ascending. */
  List<Integer> express(int[] genes) {
    return Stream.concat(plain.stream(), Arrays.stream(genes).mapToObj(abilities::get))
        .sorted()
        .toList();
  }

  private static List<Integer> having(List<Ability> all, Orientation orientation) {
    return IntStream.range(0, all.size())
        .filter(id -> all.get(id).orientation() == orientation)
        .boxed()
        .toList();
  }
}
