package org.fsmgen.dsl.validation;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.dsl.game.AgentDecl;
import org.fsmgen.dsl.game.Member;
import org.fsmgen.dsl.game.RoamsClause;
import org.fsmgen.dsl.game.WantsClause;
import org.fsmgen.dsl.lowering.Blocks;
import org.fsmgen.dsl.lowering.Members;
import org.fsmgen.dsl.resource.Positions;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Road;

/** Warns of a {@code roams} with which nobody ever takes a road. */
record RoamingChecks(Tree tree, Game game, Findings findings) {
  void run() {
    List<RoamsClause> clauses = tree.every(RoamsClause.class);
    if (game.roads().stream().noneMatch(Road::isOpen)) {
      String lack =
          game.places().isEmpty()
              ? "there is nowhere to roam; declare 'places' and roads"
              : "a character takes only roads without an 'if', and there is none; add one";
      clauses.forEach(clause -> ignored(clause, lack));
    } else if (!clauses.isEmpty()) {
      withoutGoals()
          .forEach(
              clause ->
                  ignored(
                      clause, "an agent takes a road only for a goal; add a 'wants' or a 'keeps'"));
    }
  }

  /** The agents of a kind share its clause, and one with a goal is enough. */
  private Set<RoamsClause> withoutGoals() {
    Blocks blocks = new Blocks(tree.sources());
    Set<RoamsClause> idle = new LinkedHashSet<>();
    Set<RoamsClause> used = new HashSet<>();
    for (AgentDecl agent : tree.every(AgentDecl.class)) {
      List<Member> members = blocks.membersOf(agent);
      boolean hasGoal = Members.of(members, WantsClause.class).findAny().isPresent();
      Members.of(members, RoamsClause.class).forEach((hasGoal ? used : idle)::add);
    }
    idle.removeAll(used);
    return idle;
  }

  private void ignored(RoamsClause clause, String reason) {
    findings.add(Code.IGNORED_CLAUSE, Positions.of(clause), reason + ", or remove this");
  }
}
