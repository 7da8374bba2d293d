package org.fsmgen.export.pddl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fsmgen.export.naming.Words;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variable;
import org.fsmgen.runtime.variable.Variable.Term;
import org.fsmgen.runtime.variable.Variables;

/** Names the atoms of one task. PDDL ignores case and takes only ASCII. */
final class Atoms {
  private final Variables variables;

  private final Map<Term, String> given = new HashMap<>();
  private final Map<String, Integer> uses = new HashMap<>();
  private final Set<String> constants = new LinkedHashSet<>();

  private final Set<String> morePredicates = new LinkedHashSet<>();

  Atoms(Variables variables) {
    this.variables = variables;
  }

  /** Whether one atom stands for the variable. */
  boolean isYesOrNo(int variable) {
    return variables.sortOf(variable).isYesOrNo();
  }

  /** The atom that holds while the variable has the value. */
  String of(int id, int value) {
    Variable variable = variables.get(id);
    List<String> arguments = new ArrayList<>();
    variable.subject().forEach(term -> arguments.add(constant(subject(variable.sort(), term))));
    if (variable.sort() == Sort.TALLY || variables.isAtRestInPlay(id)) {
      morePredicates.add(
          "(" + variable.sort().predicate() + (isYesOrNo(id) ? " ?what)" : " ?sum ?number)"));
    }
    boolean isInMind = variables.mindOf(id).isPresent();
    if (isInMind) {
      morePredicates.add(
          "("
              + variable.sort().predicate()
              + (isYesOrNo(id) ? " ?who ?ability)" : " ?who ?number)"));
    }
    if (!isYesOrNo(id)) {
      arguments.add(
          (variable.sort().isNumber() || isInMind ? "n" : "")
              + constant(variable.labels().apply(value)));
    }
    constants.addAll(arguments);
    return "(" + variable.sort().predicate() + " " + String.join(" ", arguments) + ")";
  }

  /** An atom that no variable stands behind, over a new constant. */
  String invent(String predicate, String about) {
    String constant = fresh(about);
    constants.add(constant);
    return "(" + predicate + " " + constant + ")";
  }

  String nameOf(int variable) {
    return variables.get(variable).name();
  }

  /** The declarations of those that only some games need. */
  List<String> morePredicates() {
    return List.copyOf(morePredicates);
  }

  List<String> constants() {
    return List.copyOf(constants);
  }

  /** A name that no earlier one has. Words are joined by hyphens, so a number cannot clash. */
  String fresh(String text) {
    String name = Words.ascii(text).lower("-");
    int use = uses.merge(name, 1, Integer::sum);
    return use == 1 ? name : name + "_" + use;
  }

  /** A sum and an event have no name, only a text and a number. */
  private static Term subject(Sort sort, Term term) {
    return switch (sort) {
      case TALLY -> new Term("sum", term.name());
      case PENDING -> new Term("event", term.name());
      default -> term;
    };
  }

  private String constant(Term term) {
    return term.kind().isEmpty()
        ? term.name()
        : given.computeIfAbsent(term, key -> fresh(term.kind() + " " + term.name()));
  }
}
