package org.fsmgen.dsl.repair;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.fsmgen.dsl.resource.Manuscript.Insertion;
import org.fsmgen.runtime.author.analysis.limit.LimitException;
import org.fsmgen.runtime.author.analysis.limit.Limits;
import org.fsmgen.runtime.author.trap.Trap;

/** The proposals for one fault that pass the gate. */
public final class Repairs {
  private final Revision revision;
  private final Fault fault;
  private final Limits limits;

  /** The trap must be one of the revision's table. */
  public Repairs(Revision revision, Trap trap, Limits limits) {
    this(
        revision, new Fault.OfTrap(revision.idOf(trap.objective().name()), trap, revision), limits);
  }

  Repairs(Revision revision, Fault fault, Limits limits) {
    this.revision = revision;
    this.fault = fault;
    this.limits = limits;
  }

  /**
   * The best first. Those that cost a character a goal follow all but the last resorts. Those that
   * leave or add a fault are given only where there are no others. No two have one title.
   */
  public List<Repair> all() {
    return find(Integer.MAX_VALUE);
  }

  Optional<Repair> best() {
    return find(1).stream().findFirst();
  }

  private List<Repair> find(int most) {
    List<Repair> whole = new ArrayList<>();
    List<Repair> harsh = new ArrayList<>();
    List<Repair> lastResorts = new ArrayList<>();
    List<Repair> partial = new ArrayList<>();
    Map<List<Insertion>, String> means = new HashMap<>();
    try {
      Iterator<Proposal> proposals = fault.proposals(revision, limits).iterator();
      while (whole.size() < most && !limits.isOver() && proposals.hasNext()) {
        Proposal proposal = proposals.next();
        if (!proposal.isLastResort() || harsh.size() < most) {
          means.put(proposal.edit(), proposal.means());
          Gate.pass(revision, proposal, fault, limits)
              .ifPresent(
                  repair -> {
                    if (!repair.isWhole()) {
                      partial.add(repair);
                    } else if (repair.isHarsh()) {
                      harsh.add(repair);
                    } else {
                      (proposal.isLastResort() && !harsh.isEmpty() ? lastResorts : whole)
                          .add(repair);
                    }
                  });
        }
      }
    } catch (LimitException over) {
      // What was proved by then stands.
    }
    whole.addAll(harsh);
    whole.addAll(lastResorts);
    partial.sort(Comparator.comparing(Repair::isHarsh));
    return toldApart(
        whole.isEmpty() ? partial : whole, repair -> means.getOrDefault(repair.edit(), ""));
  }

  /**
   * Repairs of one title say by what means they work. Of those that read alike even so, the best
   * stays.
   */
  private static List<Repair> toldApart(List<Repair> repairs, Function<Repair, String> means) {
    SetMultimap<String, String> ways = HashMultimap.create();
    List<Repair> kept =
        repairs.stream().filter(it -> ways.put(it.title(), means.apply(it))).toList();
    return kept.stream()
        .map(
            it ->
                ways.get(it.title()).size() > 1
                    ? it.titled(it.title() + ", " + means.apply(it))
                    : it)
        .toList();
  }
}
