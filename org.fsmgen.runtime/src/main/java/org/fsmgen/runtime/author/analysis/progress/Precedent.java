package org.fsmgen.runtime.author.analysis.progress;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import org.fsmgen.runtime.author.analysis.certificate.Certificate;
import org.fsmgen.runtime.author.analysis.certificate.Certificate.Advance;
import org.fsmgen.runtime.author.analysis.certificate.Checker;
import org.fsmgen.runtime.author.analysis.certificate.Invariants;
import org.fsmgen.runtime.author.analysis.certificate.Sum;
import org.fsmgen.runtime.author.analysis.certificate.Weights;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.author.analysis.slice.Slice;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.move.Shape;
import org.fsmgen.runtime.variable.Formula;

/**
 * A proof that the checker has accepted, as a head start for a game that differs a little. The
 * checker says what of it still stands.
 */
public final class Precedent {
  private final Slice slice;
  private final Question question;
  private final Invariants invariants;
  private final List<Advance> advances;

  Precedent(Slice slice, Question question, Invariants invariants, List<Advance> advances) {
    this.slice = slice;
    this.question = question;
    this.invariants = invariants;
    this.advances = advances;
  }

  /** The same for other ids; nothing if a variable is gone, for which a negative one stands. */
  public Optional<Precedent> renumbered(IntUnaryOperator id) {
    if (slice.variables().stream().allMatch(each -> id.applyAsInt(each.id()) == each.id())) {
      return Optional.of(this);
    } else if (slice.variables().stream().anyMatch(each -> id.applyAsInt(each.id()) < 0)) {
      return Optional.empty();
    }
    UnaryOperator<Formula> formula =
        old -> old.replace(test -> new Formula.Test(id.applyAsInt(test.variable()), test.values()));
    UnaryOperator<Move> move =
        old ->
            old.with(
                formula.apply(old.guard()),
                mapped(
                    old.changes(),
                    it ->
                        new Change(
                            id.applyAsInt(it.variable()),
                            it.when(),
                            it.add(),
                            it.min(),
                            it.max())));
    List<Slice.Variable> variables =
        mapped(
            slice.variables(),
            it -> new Slice.Variable(id.applyAsInt(it.id()), it.start(), it.values(), it.isFact()));
    UnaryOperator<Weights> weights = old -> old.at(id.applyAsInt(old.variable()));
    return Optional.of(
        new Precedent(
            Slice.of(variables, mapped(slice.rules(), move)),
            question.map(formula),
            new Invariants(
                mapped(invariants.always(), formula),
                mapped(
                    invariants.sums(), sum -> new Sum(mapped(sum.terms(), weights), sum.least())),
                mapped(invariants.betweenSteps(), formula)),
            mapped(
                advances, old -> new Advance(old.box().renumbered(id), mapped(old.play(), move)))));
  }

  /** Adds what holds for another slice to its empty dossier. */
  void passOn(Dossier dossier, Slice later, Ranking ranking, Checker checker) {
    IntObjectHashMap<Slice.Variable> variables = later.byId();
    Map<Shape, Move> moves = new HashMap<>();
    later.moves().forEach(move -> moves.putIfAbsent(Shape.of(move), move));
    Certificate ranks = dossier.certificate(ranking);
    List<Advance> standing = new ArrayList<>();
    for (Advance old : advances) {
      if (old.play().stream().map(Shape::of).allMatch(moves::containsKey)) {
        Advance advance =
            new Advance(
                old.box().about(variables::containsKey),
                mapped(old.play(), move -> Objects.requireNonNull(moves.get(Shape.of(move)))));
        if (checker.advances(advance, ranks)) {
          standing.add(advance);
        }
      }
    }
    if (checker.stillHold(invariants, slice, question)) {
      dossier.always.addAll(invariants.always());
      dossier.sums.addAll(invariants.sums());
      dossier.betweenSteps.addAll(invariants.betweenSteps());
    }
    dossier.advances.addAll(standing);
  }

  private static <T> List<T> mapped(List<T> all, UnaryOperator<T> change) {
    return all.stream().map(change).toList();
  }
}
