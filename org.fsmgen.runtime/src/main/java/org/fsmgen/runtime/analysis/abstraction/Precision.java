package org.fsmgen.runtime.analysis.abstraction;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntHashSet;
import com.carrotsearch.hppc.IntIntHashMap;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.fsmgen.runtime.analysis.guided.Task;
import org.fsmgen.runtime.analysis.limit.Limits;
import org.fsmgen.runtime.analysis.slice.Question;
import org.fsmgen.runtime.play.Formula;
import org.jspecify.annotations.Nullable;

/**
 * How much an abstraction sees. Any precision is sound, so one that proved a question for an
 * earlier table or version of the game is a free head start.
 */
public final class Precision {
  /** For each visible variable, how many were revealed before it. */
  private final IntIntHashMap ages = new IntIntHashMap();

  /** The counters that are followed step by step. Any other may gain or lose any amount. */
  private final IntHashSet exact = new IntHashSet();

  /** From the last proof of no softlock at this precision. */
  private @Nullable Certificate certificate;

  /** Sees only what the question itself tests. */
  static Precision of(Question question) {
    Precision precision = new Precision();
    for (Formula formula : question.formulas()) {
      formula.forEachTest(test -> precision.reveal(test.variable()));
    }
    return precision;
  }

  public Precision copy() {
    return renumbered(id -> id);
  }

  /** The same for other ids; a negative one stands for a variable that is gone. */
  public Precision renumbered(IntUnaryOperator id) {
    Precision other = new Precision();
    Arrays.stream(visible()).map(id).filter(each -> each >= 0).forEach(other::reveal);
    Arrays.stream(exact.toArray()).map(id).forEach(other::makeExact);
    other.certificate = certificate;
    return other;
  }

  /** How many variables are visible. */
  public int size() {
    return ages.size();
  }

  /** The first revealed first. */
  int[] visible() {
    int[] visible = new int[ages.size()];
    for (int variable : ages.keys().toArray()) {
      visible[ages.get(variable)] = variable;
    }
    return visible;
  }

  boolean isVisible(int variable) {
    return ages.containsKey(variable);
  }

  boolean isExact(int variable) {
    return exact.contains(variable);
  }

  void reveal(int variable) {
    ages.putIfAbsent(variable, ages.size());
  }

  void reveal(IntArrayList variables) {
    Arrays.stream(variables.toArray()).forEach(this::reveal);
  }

  void makeExact(int variable) {
    exact.add(variable);
  }

  /** Sees all that the other sees too. */
  void include(Precision other) {
    Arrays.stream(other.visible()).forEach(this::reveal);
    exact.addAll(other.exact);
  }

  void certify(Certificate proved) {
    certificate = proved;
  }

  /** Whether the last proof still stands for the task. */
  boolean isCertifiedFor(Task task, Limits limits) {
    return certificate != null
        && certificate.covers(
            Certificate.of(task.question(), new Projection(task.slice(), this, limits)));
  }
}
