package org.fsmgen.dsl.validation;

import com.google.common.collect.Sets;
import com.google.common.graph.GraphBuilder;
import com.google.common.graph.MutableGraph;
import com.google.common.graph.Traverser;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.dsl.game.AgentDecl;
import org.fsmgen.dsl.game.AtExpr;
import org.fsmgen.dsl.game.DeedDecl;
import org.fsmgen.dsl.game.EntersChange;
import org.fsmgen.dsl.game.FollowsChange;
import org.fsmgen.dsl.game.PlaceDecl;
import org.fsmgen.dsl.game.PlayerDecl;
import org.fsmgen.dsl.lowering.Origins;
import org.fsmgen.dsl.resource.Positions;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Place;
import org.fsmgen.runtime.model.Wording;

/** Checks that the player starts somewhere, and can get everywhere. */
record PlaceChecks(Tree tree, Findings findings) {
  /** A game that imports a part may bring the places, or the start. */
  void start() {
    List<PlaceDecl> places = tree.every(PlaceDecl.class);
    if (tree.sources().isPart()) {
      return;
    }
    if (places.isEmpty()) {
      tree.every(FollowsChange.class)
          .forEach(
              it ->
                  findings.add(
                      Code.NO_PLACES,
                      Positions.of(it),
                      "there is nowhere to follow the player to; declare 'places', or remove this"));
      tree.every(AtExpr.class).stream()
          .filter(it -> it.getPlace() == null || it.getPlace() instanceof AgentDecl)
          .forEach(
              it ->
                  findings.add(
                      Code.NO_PLACES,
                      Positions.of(it),
                      "there is no place for the two to be at; declare 'places', or remove this"));
    } else if (starts().findAny().isEmpty()) {
      findings.add(
          Code.NO_START_PLACE,
          Positions.ofName(places.get(0)),
          "the player has no place to start at; add 'player at "
              + Wording.escapeAnyKeyword(places.get(0).getName())
              + "'");
    }
  }

  void reach(Game game, Origins origins) {
    MutableGraph<Integer> map = GraphBuilder.directed().allowsSelfLoops(true).build();
    IntStream.range(0, game.places().size()).forEach(map::addNode);
    game.roads().forEach(road -> map.putEdge(road.from(), road.to()));
    List<Integer> entries =
        Stream.concat(
                starts(),
                tree.every(EntersChange.class).stream()
                    .filter(it -> movesThePlayer(it, game, origins))
                    .map(EntersChange::getPlace))
            .map(origins::idOf)
            .toList();
    Set<Integer> reached = Sets.newHashSet(Traverser.forGraph(map).breadthFirst(entries));
    for (int id : Sets.difference(map.nodes(), reached)) {
      Place place = game.places().get(id);
      findings.add(
          Code.UNREACHABLE_PLACE,
          place.position(),
          "no road leads to "
              + place.name()
              + " from where the player can be; add one, such as 'road "
              + Wording.escape(game.places().get(game.player().place()).name())
              + " <-> "
              + Wording.escape(place.name())
              + "'");
    }
  }

  private static boolean movesThePlayer(EntersChange enters, Game game, Origins origins) {
    return enters.getSubject() == null
        || (enters.getSubject().isSelf()
            && enters.eContainer() instanceof DeedDecl deed
            && game.player().persona().abilities().mayInclude(origins.idOf(deed.getAbility())));
  }

  private Stream<PlaceDecl> starts() {
    return tree.every(PlayerDecl.class).stream().map(PlayerDecl::getPlace).filter(Objects::nonNull);
  }
}
