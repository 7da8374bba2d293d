package org.fsmgen.runtime.author.warning;

import java.util.List;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Position;

/** Something in the source that has effects. */
public record Site(Kind kind, List<Effect> effects, Position position) {
  /** What stands there. */
  public enum Kind {
    RULE,
    ACTION,
    ROAD,
    EVENT,
    MAY,
    BUILD,
    DEED
  }

  /** What a kind gives to several agents is listed for each. */
  static Stream<Site> all(Game game) {
    return Stream.of(
            game.everyRule().map(it -> new Site(Kind.RULE, it.effects(), it.position())),
            game.actions().stream().map(it -> new Site(Kind.ACTION, it.effects(), it.position())),
            game.roads().stream().map(it -> new Site(Kind.ROAD, it.effects(), it.position())),
            game.whenevers().stream().map(it -> new Site(Kind.EVENT, it.effects(), it.position())),
            game.mays().stream().map(it -> new Site(Kind.MAY, it.effects(), it.position())),
            game.story().written().stream()
                .map(it -> new Site(Kind.DEED, it.effects(), it.position())),
            game.builds().stream().map(it -> new Site(Kind.BUILD, it.effects(), it.position())))
        .flatMap(sites -> sites);
  }
}
