package org.fsmgen.runtime.model;

import java.util.List;

/** The story half: what characters can do to items, and what they look like. */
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
}
