package org.fsmgen.runtime.author.patch;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.score.Shipped;
import org.fsmgen.runtime.table.Table;

/**
 * Some ways by which saves pass from version to version, and at last into the newest. A save may
 * begin in any of the shipped ones.
 *
 * @param releases from the oldest
 * @param transfers at least one from each release but the last
 */
record Chains(List<Release> releases, List<Transfer> transfers) {
  /** Every way through the shipped versions in their order. Alike neighbours count as one. */
  static Chains of(List<Shipped> shipped, Table table) {
    List<Release> releases = new ArrayList<>();
    Version last = null;
    for (Shipped each : shipped) {
      if (last == null || !each.table().equals(last.table())) {
        Version version =
            Version.of(
                releases.size(),
                each,
                each.marksMends()
                    ? each.table().game().patch().ancestors()
                    : Lineage.ancestors(each.table().game(), shipped));
        if (last == null || !version.isAlike(last)) {
          releases.add(new Release(releases, version, false));
        }
        last = version;
      }
    }
    releases.add(
        new Release(
            releases,
            Version.of(
                releases.size(), new Shipped("", table), Lineage.ancestors(table.game(), shipped)),
            true));
    Chains chains =
        new Chains(releases, releases.stream().flatMap(each -> each.arrivals().stream()).toList());
    if (releases.stream().anyMatch(each -> each.version().game().hasPlans())) {
      chains.followCharacters();
    }
    return chains;
  }

  /** From the newest version back, since each tells which values of earlier saves count. */
  private void followCharacters() {
    Map<Integer, BitSet> needs = new HashMap<>();
    for (int at = releases.size() - 1; at >= 0; at--) {
      IntStream needed =
          outOf(releases.get(at)).stream()
              .flatMapToInt(
                  each -> each.sourcesOf(Objects.requireNonNull(needs.get(each.to().rank()))));
      needs.put(at, releases.get(at).follow(needed));
    }
  }

  Release newest() {
    return releases.get(releases.size() - 1);
  }

  List<Release> shipped() {
    return releases.subList(0, releases.size() - 1);
  }

  List<Transfer> into(Release release) {
    return transfers.stream().filter(each -> each.to().rank() == release.rank()).toList();
  }

  /** The one to the latest version first. */
  List<Transfer> outOf(Release release) {
    return transfers.stream()
        .filter(each -> each.from().rank() == release.rank())
        .sorted(Comparator.comparingInt(each -> -each.to().rank()))
        .toList();
  }

  /**
   * Splices that together have all the ways. One does, unless a name goes to different things by
   * different ways; each way by such a transfer then gets a splice of its own.
   */
  Stream<Splice> splices() {
    Numbering numbering = new Numbering(this);
    List<Transfer> odd = transfers.stream().filter(each -> !numbering.isTrueTo(each)).toList();
    Chains regular =
        new Chains(releases, transfers.stream().filter(each -> !odd.contains(each)).toList());
    Stream<Chains> apart =
        odd.isEmpty()
            ? Stream.empty()
            : pathsInto(newest())
                .filter(path -> !Collections.disjoint(path, odd))
                .map(
                    path ->
                        new Chains(
                            Stream.concat(path.stream().map(Transfer::from), Stream.of(newest()))
                                .toList(),
                            path));
    return Stream.concat(
        Stream.of(new Splice(regular, odd.isEmpty() ? numbering : new Numbering(regular))),
        apart.map(each -> new Splice(each, new Numbering(each))));
  }

  private Stream<List<Transfer>> pathsInto(Release release) {
    return Stream.concat(
        Stream.of(List.of()),
        into(release).stream()
            .flatMap(
                last ->
                    pathsInto(last.from())
                        .map(path -> Stream.concat(path.stream(), Stream.of(last)).toList())));
  }
}
