package org.fsmgen.runtime.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a game says about its earlier versions. */
public record Patch(List<Renamed> renames, List<Mend> mends) {
  public Patch {
    renames = List.copyOf(renames);
    mends = List.copyOf(mends);
  }

  /** The present name for each old one of a kind, in the order of the source. */
  public Map<String, String> renamed(Renamed.Kind kind) {
    Map<String, String> names = new LinkedHashMap<>();
    renames.stream()
        .filter(each -> each.kind() == kind)
        .forEach(each -> names.put(each.from(), each.to()));
    return names;
  }
}
