package org.fsmgen.dsl.lowering;

import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.fsmgen.dsl.game.AbilityDecl;
import org.fsmgen.dsl.game.BodyPartDecl;
import org.fsmgen.dsl.game.Declaration;
import org.fsmgen.dsl.game.DeedDecl;
import org.fsmgen.dsl.game.Entity;
import org.fsmgen.dsl.game.FlagList;
import org.fsmgen.dsl.game.FlagsClause;
import org.fsmgen.dsl.game.ItemDecl;
import org.fsmgen.dsl.game.TraitDecl;
import org.fsmgen.dsl.resource.Positions;
import org.fsmgen.runtime.model.Ability;
import org.fsmgen.runtime.model.BodyPart;
import org.fsmgen.runtime.model.Condition;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Flag;
import org.fsmgen.runtime.model.Orientation;
import org.fsmgen.runtime.model.Story;
import org.fsmgen.runtime.model.Trait;

/** Lowers traits, flags, abilities, deeds and body parts. */
final class StoryLowering {
  private static final int DEFAULT_COST = 1;

  private final Ids ids;
  private final ConditionLowering conditions;
  private final EffectLowering effects;

  StoryLowering(Ids ids, ConditionLowering conditions, EffectLowering effects) {
    this.ids = ids;
    this.conditions = conditions;
    this.effects = effects;
  }

  /** Deeds count in order of declaration, in an item's block or outside one. */
  Story story(Stream<Declaration> declarations) {
    return new Story(
        ids.all(TraitDecl.class)
            .map(trait -> new Trait(trait.getName(), Positions.ofName(trait)))
            .toList(),
        itemsWithBlocks().flatMap(this::flags).toList(),
        ids.all(AbilityDecl.class).map(StoryLowering::ability).toList(),
        declarations.flatMap(this::deeds).toList(),
        ids.all(BodyPartDecl.class)
            .map(part -> new BodyPart(part.getName(), part.getTypes(), Positions.ofName(part)))
            .toList());
  }

  private Stream<ItemDecl> itemsWithBlocks() {
    return ids.all(ItemDecl.class).filter(item -> !item.getMembers().isEmpty());
  }

  private Stream<Flag> flags(ItemDecl item) {
    Set<Integer> set =
        Set.copyOf(ids.listedIn(item.getMembers(), FlagsClause.class, FlagsClause::getFlags));
    return Members.of(item.getMembers(), FlagList.class)
        .flatMap(list -> list.getFlags().stream())
        .map(
            flag ->
                new Flag(
                    flag.getName(),
                    ids.of(item),
                    set.contains(ids.of(flag)),
                    Positions.ofName(flag)));
  }

  private static Ability ability(AbilityDecl ability) {
    Orientation orientation =
        ability.isGood()
            ? Orientation.GOOD
            : ability.isBad() ? Orientation.BAD : Orientation.NEUTRAL;
    return new Ability(ability.getName(), orientation, Positions.ofName(ability));
  }

  private Stream<Deed> deeds(Declaration declaration) {
    if (declaration instanceof ItemDecl item) {
      return Members.of(item.getMembers(), DeedDecl.class).map(deed -> deed(item, deed));
    }
    return declaration instanceof DeedDecl deed
        ? Stream.of(deed(deed.getTarget(), deed))
        : Stream.empty();
  }

  private Deed deed(Entity target, DeedDecl deed) {
    int usualCost = Objects.requireNonNullElse(deed.getAbility().getCost(), DEFAULT_COST);
    return new Deed(
        target instanceof ItemDecl
            ? Deed.Target.item(ids.of(target))
            : Deed.Target.agent(ids.of(target)),
        ids.of(deed.getAbility()),
        Objects.requireNonNullElse(deed.getCost(), usualCost),
        conditions.lowerOr(deed.getGuard(), Condition.ALWAYS),
        effects.lower(deed.getEffects()),
        Positions.of(deed));
  }
}
