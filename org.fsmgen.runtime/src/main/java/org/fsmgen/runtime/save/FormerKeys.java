package org.fsmgen.runtime.save;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Keywords;
import org.fsmgen.runtime.model.Renamed;

/** The keys under which earlier versions saved a value, before something in them was renamed. */
final class FormerKeys {
  private final Map<String, List<String>> formers = new HashMap<>();

  FormerKeys(List<Renamed> renames) {
    for (Renamed rename : renames) {
      formers
          .computeIfAbsent(
              Keywords.of(rename.kind()) + ":" + SaveLayout.encode(rename.to()),
              key -> new ArrayList<>())
          .add(SaveLayout.encode(rename.from()));
    }
  }

  /** For a key of two kinds with their names, as {@code item:Loaf:flag:held}; itself first. */
  Stream<String> of(String key) {
    List<String> words = List.of(key.split(":"));
    // A flag is renamed under its item's present name.
    String item = words.get(2).equals("flag") ? words.get(1) + "." : "";
    return spellings(words.get(0), "", words.get(1))
        .flatMap(
            owner -> spellings(words.get(2), item, words.get(3)).map(own -> owner + ":" + own));
  }

  private Stream<String> spellings(String kind, String prefix, String name) {
    return Stream.concat(
            Stream.of(name),
            formers.getOrDefault(kind + ":" + prefix + name, List.of()).stream()
                .map(former -> former.substring(prefix.length())))
        .map(spelling -> kind + ":" + spelling);
  }
}
