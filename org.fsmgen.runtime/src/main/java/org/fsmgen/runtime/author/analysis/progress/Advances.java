package org.fsmgen.runtime.author.analysis.progress;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fsmgen.runtime.author.analysis.certificate.Certificate.Advance;
import org.fsmgen.runtime.author.analysis.certificate.Weights;
import org.fsmgen.runtime.author.analysis.guided.Task;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.analysis.slice.Box;
import org.fsmgen.runtime.author.analysis.slice.Question;
import org.fsmgen.runtime.author.analysis.slice.Regression;
import org.fsmgen.runtime.author.analysis.slice.Slice;
import org.fsmgen.runtime.fold.Change;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.variable.Values;

/** Regresses a play that wins or improves to the box of worlds from which it does. */
final class Advances {
  private final Task task;
  private final Ranking ranking;
  private final Limits limits;
  private final IntObjectHashMap<Slice.Variable> variables;
  private final IdentityHashMap<Move, List<Move>> agendas = new IdentityHashMap<>();

  Advances(Task task, Ranking ranking, Limits limits) {
    this.task = task;
    this.ranking = ranking;
    this.limits = limits;
    this.variables = task.slice().byId();
  }

  Advance of(int[] from, List<Move> play) {
    Question question = task.question();
    List<int[]> worlds = new ArrayList<>(List.of(from));
    for (Move move : play) {
      worlds.add(task.slice().after(worlds.get(worlds.size() - 1), List.of(move)));
      limits.spend(100 + from.length / 8 + 16L * agendaOf(move).size());
      limits.check((long) Integer.BYTES * from.length * worlds.size(), worlds.size(), "steps");
    }
    int[] end = worlds.get(play.size());
    Box box = new Box();
    Gains gains = new Gains(from);
    if (question.goal().holdsIn(end)) {
      box.pin(question.goal(), end);
    } else {
      box.pin(question.failure(), end);
      box.pin(question.tolerated(), end);
      gains.demand(end);
    }
    Regression regression = new Regression(task.slice().events(), this::agendaOf, box, gains);
    for (int at = play.size() - 1; at >= 0; at--) {
      regression.over(play.get(at), worlds.get(at));
      box.pin(play.get(at).guard(), worlds.get(at));
      box.pin(question.failure(), worlds.get(at));
    }
    gains.narrow(box);
    for (int id : List.copyOf(box.sides().keySet())) {
      Values values = variables.get(id).values();
      box.set(id, box.get(id).containsAll(values) ? Values.ALL : box.get(id).intersect(values));
    }
    return new Advance(box, play);
  }

  private List<Move> agendaOf(Move move) {
    return agendas.computeIfAbsent(move, key -> task.slice().events().agenda(move, limits));
  }

  /** That a weight ends lower by at least so much, as seen from some point of the play. */
  private record Gain(Weights first, int margin, Weights worstEnd) {
    Gain before(Change change, boolean isSure) {
      Values values = first.values();
      return new Gain(
          first,
          margin,
          new Weights(
              first.variable(),
              values,
              value -> {
                int next = change.apply(value);
                int changed = worstEnd.of(values.contains(next) ? next : value);
                return isSure ? changed : Math.max(changed, worstEnd.of(value));
              }));
    }

    /** The values from which it is made, if the play began at this point. */
    Values sources() {
      return first.values().filter(value -> worstEnd.of(value) <= first.of(value) - margin);
    }
  }

  /** What makes the last world better than the first. */
  private final class Gains implements Regression.Watch {
    private final int[] from;
    private final Map<Integer, Gain> gains = new TreeMap<>();

    Gains(int[] from) {
      this.from = from;
    }

    void demand(int[] end) {
      Weights level = ranking.fallenLevel(from, end);
      List<Weights> weights =
          level == null
              ? ranking.distances.subList(0, ranking.fallenDistance(from, end) + 1)
              : List.of(level);
      for (int at = 0; at < weights.size(); at++) {
        Weights each = weights.get(at);
        gains.put(each.variable(), new Gain(each, at == weights.size() - 1 ? 1 : 0, each));
      }
    }

    @Override
    public boolean minds(Change change, int before, boolean wasMade) {
      Gain gain = gains.get(change.variable());
      if (gain == null) {
        return false;
      }
      Gain unsure = gain.before(change, false);
      return unsure.worstEnd().of(before) > gain.first().in(from) - gain.margin()
          || !unsure.sources().containsAll((wasMade ? gain.before(change, true) : gain).sources());
    }

    @Override
    public void undo(Change change, boolean isSure) {
      gains.computeIfPresent(change.variable(), (id, gain) -> gain.before(change, isSure));
    }

    void narrow(Box box) {
      gains.forEach((id, gain) -> box.narrow(id, gain.sources()));
    }
  }
}
