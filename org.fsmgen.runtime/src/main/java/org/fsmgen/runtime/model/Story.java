package org.fsmgen.runtime.model;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What characters can do, and what they look like.
 *
 * @param deeds those that are written, and then, if anybody roams, a walk for each road without an
 *     {@code if}. Of two plans that are as good, the one whose first deed comes first here is taken
 */
public record Story(
    List<Trait> traits,
    List<Flag> flags,
    List<Ability> abilities,
    List<Deed> deeds,
    List<BodyPart> appearance) {
  public static final Story NONE = new Story(List.of(), List.of(), List.of(), List.of(), List.of());

  public Story {
    traits = List.copyOf(traits);
    flags = List.copyOf(flags);
    abilities = List.copyOf(abilities);
    deeds = List.copyOf(deeds);
    appearance = List.copyOf(appearance);
  }

  /** The deeds without the walks. */
  public List<Deed> written() {
    return deeds.stream().filter(deed -> !deed.isWalk()).toList();
  }

  /** The names of the abilities with these ids. */
  public List<String> namesOf(Collection<Integer> ids) {
    return ids.stream().map(id -> abilities.get(id).name()).toList();
  }

  Story walking(List<Road> roads) {
    Set<List<Integer>> ends = new HashSet<>();
    Stream<Deed> walks =
        roads.stream()
            .filter(road -> road.isOpen() && ends.add(List.of(road.from(), road.to())))
            .map(Deed::along);
    return new Story(
        traits, flags, abilities, Stream.concat(written().stream(), walks).toList(), appearance);
  }
}
