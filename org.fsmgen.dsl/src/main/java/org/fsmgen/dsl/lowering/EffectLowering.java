package org.fsmgen.dsl.lowering;

import java.util.List;
import org.fsmgen.dsl.game.BecomesChange;
import org.fsmgen.dsl.game.Change;
import org.fsmgen.dsl.game.CounterChange;
import org.fsmgen.dsl.game.FactChange;
import org.fsmgen.dsl.game.FactVerb;
import org.fsmgen.dsl.game.FlagChange;
import org.fsmgen.dsl.game.ItemChange;
import org.fsmgen.dsl.game.NameExpr;
import org.fsmgen.dsl.game.PaysChange;
import org.fsmgen.dsl.game.TraitDecl;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Who;

/** Lowers what stands after {@code then}. */
final class EffectLowering {
  private final Ids ids;
  private final ConditionLowering conditions;
  private final Origins origins;

  EffectLowering(Ids ids, ConditionLowering conditions, Origins origins) {
    this.ids = ids;
    this.conditions = conditions;
    this.origins = origins;
  }

  List<Effect> lower(List<Change> changes) {
    return changes.stream().map(change -> origins.note(lower(change), change)).toList();
  }

  private Effect lower(Change change) {
    if (change instanceof ItemChange move) {
      int item = ids.of(move.getItem());
      return switch (move.getVerb()) {
        case GAINS -> new Effect.Gains(item);
        case LOSES -> new Effect.Loses(item);
        case GIVES -> new Effect.Gives(item);
      };
    } else if (change instanceof PaysChange pays) {
      return new Effect.Pays(pays.getAmount(), ids.of(pays.getCounter()));
    } else if (change instanceof FactChange news) {
      int fact = ids.of(news.getFact());
      return news.getVerb() == FactVerb.LEARNS ? new Effect.Learns(fact) : new Effect.Forgets(fact);
    } else if (change instanceof BecomesChange becomes) {
      Who who = conditions.who(becomes.getSubject());
      return becomes.getState() == null
          ? new Effect.BecomesRelated(who, ConditionLowering.relation(becomes.getRelation()))
          : new Effect.BecomesState(who, ids.of(becomes.getState()));
    } else if (change instanceof CounterChange count) {
      int counter = ids.of(count.getCounter());
      return switch (count.getOperator()) {
        case SET -> new Effect.SetCounter(counter, count.getAmount());
        case ADD -> new Effect.AddToCounter(counter, count.getAmount());
        case SUBTRACT -> new Effect.AddToCounter(counter, -(long) count.getAmount());
      };
    }
    FlagChange set = (FlagChange) change;
    NameExpr flag = set.getFlag();
    int id = ids.of(flag.getTarget());
    return flag.getTarget() instanceof TraitDecl
        ? new Effect.SetTrait(conditions.who(flag.getOwner()), id, !set.isCleared())
        : new Effect.SetFlag(id, !set.isCleared());
  }
}
