package org.fsmgen.runtime.story;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;

/** Keeps everybody on the stage at the place where the world has them. */
final class Floor {
  private final Stage stage;
  private final World world;

  /** The main character first. */
  private final List<Performer> performers;

  /** For each place, the spots that are taken. */
  private final BitSet[] taken;

  Floor(Stage stage, World world, List<Performer> performers) {
    this.stage = stage;
    this.world = world;
    this.performers = performers;
    this.taken = new BitSet[stage.places().size()];
    Arrays.setAll(taken, place -> new BitSet());
    if (taken.length == 0) {
      performers.forEach(it -> it.position = stage.startOf(it.actor().id()));
    }
    settleAll();
  }

  void settleAll() {
    if (taken.length > 0) {
      performers.forEach(this::settle);
    }
  }

  /** Follows a change of the variable. */
  void follow(int variable) {
    Variables variables = world.variables();
    if (!variables.isOf(Sort.PLACE, variable)) {
      return;
    }
    if (variable == variables.place(Player.ID)) {
      settleAll();
    } else {
      settle(performers.get(variables.subjectOf(variable)));
    }
  }

  /** Where it does the deed, which is never outside its place. */
  Point destination(Performer doer, Deed deed) {
    int id = deed.target().id();
    return switch (deed.target().kind()) {
      case PLACE -> stage.gateOf(doer.place, id);
      case AGENT -> {
        Performer other = performers.get(id - Player.ID);
        yield other.place == doer.place ? other.position : doer.position;
      }
      case ITEM ->
          taken.length == 0 || stage.homeOf(id).equals(doer.place())
              ? stage.placeOf(id)
              : doer.position;
    };
  }

  private void settle(Performer performer) {
    int place = world.whereIs(performer.actor().id());
    if (place != performer.place) {
      if (performer.place != Performer.NONE) {
        taken[performer.place].clear(performer.spot);
      }
      performer.place = place;
      performer.spot = taken[place].nextClearBit(0);
      performer.position = stage.spotIn(place, performer.spot);
      taken[place].set(performer.spot);
    }
  }
}
