package org.fsmgen.export.chart;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.fsmgen.export.chart.Chart.Edge;
import org.fsmgen.export.chart.Chart.Node;
import org.fsmgen.export.chart.Chart.Role;
import org.fsmgen.export.chart.Supplies.Supply;
import org.fsmgen.runtime.author.analysis.slice.Prospects;
import org.fsmgen.runtime.fold.Formulas;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.need.Need;
import org.fsmgen.runtime.need.NeedWalk;
import org.fsmgen.runtime.play.Label;
import org.fsmgen.runtime.rule.Origin;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Phrases;
import org.jspecify.annotations.Nullable;

/** One objective's needs and the steps that meet them, traced back from it, nearest first. */
final class Dependencies {

  private final Prospects possible;
  private final Supplies supplies;
  private final Phrases phrases;
  private final int limit;
  private final List<Node> nodes = new ArrayList<>();
  private final List<Edge> edges = new ArrayList<>();
  private final Map<Object, String> ids = new HashMap<>();
  private final Set<List<String>> connected = new HashSet<>();
  private final Map<Formula.Test, Integer> places = new HashMap<>();
  private final List<Formula.Test> drawn = new ArrayList<>();

  Dependencies(Prospects possible, int limit) {
    this.possible = possible;
    this.supplies = new Supplies(possible);
    this.phrases = new Phrases(possible.variables());
    this.limit = limit;
  }

  Chart chart(Objective objective) {
    List<String> lines = new ArrayList<>(List.of(objective.name()));
    if (objective.isRepeatable()) {
      lines.add("each time this becomes true");
    }
    if (!objective.unless().equals(Condition.NEVER)) {
      lines.addAll(Labels.wrap("unless " + new Wording(possible.game()).of(objective.unless())));
    }
    Formula goal = Formulas.of(objective.condition(), possible.variables(), Player.ID);
    point(goal.conjuncts(), add(Role.GOAL, lines, null, null));
    new NeedWalk(possible.variables(), possible.writers(), possible::allows)
        .from(drawn, this::expand);
    String title = possible.game().title() + ": " + objective.name();
    return new Chart(Chart.Kind.DEPENDENCIES, title, nodes, edges);
  }

  /** Draws the steps that meet the need, and returns the needs that they add to the chart. */
  private List<Formula.Test> expand(Need next) {
    int place = Objects.requireNonNull(places.get(next.test()));
    Node need = nodes.get(place);
    List<Supply> found = supplies.of(next);
    int known = drawn.size();
    if (!found.isEmpty() && nodes.size() >= limit) {
      List<String> lines = new ArrayList<>(need.lines());
      lines.add("(and what that needs)");
      nodes.set(place, new Node(need.id(), Role.CUT, lines, null, next.test()));
    } else {
      withinLimit(found, need.id()).forEach(provider -> connect(step(provider), need.id()));
    }
    return List.copyOf(drawn.subList(known, drawn.size()));
  }

  private String step(Supply provider) {
    String id = ids.get(provider);
    if (id == null) {
      Label label = provider.label();
      List<String> lines = new ArrayList<>(Labels.wrap(label.text(possible.game())));
      provider
          .untraced()
          .ifPresent(
              why ->
                  lines.add(
                      why instanceof Origin.OfCharacter
                          ? "(plans not traced)"
                          : "(amounts not traced)"));
      id = add(Role.STEP, lines, label, null);
      ids.put(provider, id);
      point(provider.needs().conjuncts(), id);
    }
    return id;
  }

  private void point(List<Formula> parts, String to) {
    withinLimit(parts, to).forEach(part -> connect(nodeOf(part), to));
  }

  /** One node may have thousands of arrows, as a victory that needs every quest does. */
  private <T> List<T> withinLimit(List<T> sources, String to) {
    int most = limit / 4;
    if (sources.size() <= most + 1) {
      return sources;
    }
    connect(add(Role.CUT, List.of("(" + (sources.size() - most) + " more)"), null, null), to);
    return sources.subList(0, most);
  }

  private String nodeOf(Formula formula) {
    String id = ids.get(formula);
    if (id != null) {
      return id;
    }
    if (formula instanceof Formula.Test test) {
      places.put(test, nodes.size());
      drawn.add(test);
      id = add(roleOf(test), Labels.wrap(phrases.of(test)), null, test);
    } else if (formula.isFalse()) {
      id = add(Role.MISSING, Labels.wrap("something that can never hold"), null, null);
    } else if (formula instanceof Formula.Any any) {
      id = add(Role.OR, List.of("or"), null, null);
      point(any.parts(), id);
    } else {
      id = add(Role.AND, List.of("and"), null, null);
      point(formula.conjuncts(), id);
    }
    ids.put(formula, id);
    return id;
  }

  private Role roleOf(Formula.Test test) {
    if (possible.start().holds(test)) {
      return Role.GIVEN;
    }
    return possible.allows(test) ? Role.NEED : Role.MISSING;
  }

  private String add(
      Role role, List<String> lines, @Nullable Label label, Formula.@Nullable Test test) {
    String id = "node-" + nodes.size();
    nodes.add(new Node(id, role, lines, label, test));
    return id;
  }

  private void connect(String from, String to) {
    if (connected.add(List.of(from, to))) {
      String id = "edge-" + edges.size();
      edges.add(new Edge(id, from, to, Chart.Stroke.PLAIN, List.of(), List.of()));
    }
  }
}
