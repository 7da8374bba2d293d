package org.fsmgen.runtime.io.compiled;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The ids of one kind of thing by name: their places in the list that declares them. */
final class Ids {
  private final Map<String, Integer> ids = new HashMap<>();

  Ids(Node declarations, Function<Node, String> nameOf) {
    for (Node each : declarations.list(node -> node)) {
      if (ids.putIfAbsent(nameOf.apply(each), ids.size()) != null) {
        throw each.damage("repeats a name");
      }
    }
  }

  static Ids ofNames(Node declarations) {
    return new Ids(declarations, Node::text);
  }

  static Ids ofObjects(Node declarations) {
    return new Ids(declarations, node -> node.get("name").text());
  }

  int of(Node name) {
    return of(name.text(), name);
  }

  int of(String name, Node place) {
    Integer id = ids.get(name);
    if (id == null) {
      throw place.unknown();
    }
    return id;
  }

  List<Integer> all(Node names) {
    return names.list(this::of);
  }

  /** For the lists that the model keeps ascending. */
  List<Integer> sorted(Node names) {
    return all(names).stream().sorted().distinct().toList();
  }
}
