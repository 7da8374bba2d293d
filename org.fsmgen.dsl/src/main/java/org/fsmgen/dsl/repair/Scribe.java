package org.fsmgen.dsl.repair;

import com.google.common.collect.Streams;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.fsmgen.dsl.diagnostics.SourceText;
import org.fsmgen.dsl.game.AgentDecl;
import org.fsmgen.dsl.game.Declaration;
import org.fsmgen.dsl.game.DeedDecl;
import org.fsmgen.dsl.game.Expr;
import org.fsmgen.dsl.game.ExtendDecl;
import org.fsmgen.dsl.game.GamePackage;
import org.fsmgen.dsl.game.MayDecl;
import org.fsmgen.dsl.game.ObjectiveDecl;
import org.fsmgen.dsl.game.OrExpr;
import org.fsmgen.dsl.game.RoadDecl;
import org.fsmgen.dsl.game.RoutineDecl;
import org.fsmgen.dsl.game.RuleDecl;
import org.fsmgen.dsl.game.Symbol;
import org.fsmgen.dsl.resource.GameResource;
import org.fsmgen.dsl.resource.GameSources;
import org.fsmgen.dsl.resource.Manuscript.Insertion;
import org.fsmgen.dsl.resource.Positions;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.May;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Position;
import org.fsmgen.runtime.model.ReactionRule;
import org.fsmgen.runtime.model.Road;
import org.fsmgen.runtime.model.Whenever;
import org.jspecify.annotations.Nullable;

/** Finds the place in the source for each kind of edit. */
final class Scribe {
  private static final int LONGEST_LINE = 120;
  private final GameSources sources;

  Scribe(GameSources sources) {
    this.sources = sources;
  }

  /** Adds declarations at the end of the game's own file, under a comment. */
  List<Insertion> declare(String comment, List<String> lines) {
    SourceText text = sources.root().text();
    String end = text.newline();
    return List.of(
        new Insertion(
            sources.root().getURI(),
            text.content().length(),
            (text.content().endsWith("\n") ? "" : end)
                + end
                + "// "
                + comment
                + end
                + String.join(end, lines)
                + end));
  }

  /** A block on one line, or on several where it is long. */
  static List<String> block(String heading, List<String> members) {
    String line = heading + " { " + String.join("  ", members) + " }";
    return line.length() <= LONGEST_LINE
        ? List.of(line)
        : Streams.concat(
                Stream.of(heading + " {"),
                members.stream().map(member -> "  " + member),
                Stream.of("}"))
            .toList();
  }

  List<Insertion> failWhen(Objective objective, String condition) {
    ObjectiveDecl written = written(objective);
    return written.getUnless() == null
        ? after(written.getCondition(), " unless " + condition)
        : after(written.getUnless(), " or " + condition);
  }

  List<Insertion> tolerate(Objective objective, String condition) {
    ObjectiveDecl written = written(objective);
    return written.getTolerating() != null
        ? after(written.getTolerating(), " or " + condition)
        : after(
            Objects.requireNonNullElse(written.getUnless(), written.getCondition()),
            " tolerating " + condition);
  }

  /** Puts a rule above one of a single agent's own. Empty for a rule that agents share. */
  Optional<List<Insertion>> above(ReactionRule rule, String line) {
    return Stream.concat(
            sources.declarations(AgentDecl.class).stream()
                .flatMap(agent -> agent.getMembers().stream()),
            sources.declarations(ExtendDecl.class).stream()
                .flatMap(agent -> agent.getMembers().stream()))
        .filter(member -> member instanceof RuleDecl && starts(member, rule.position()))
        .findFirst()
        .map(
            member -> {
              SourceText text = ((GameResource) member.eResource()).text();
              String indent =
                  text.line(rule.position().line())
                      .orElseThrow()
                      .substring(0, rule.position().column() - 1);
              return before(member, line + (indent.isBlank() ? text.newline() + indent : "  "));
            });
  }

  /** Lets the road be taken only while a condition holds. */
  List<Insertion> guard(Road road, String condition) {
    RoadDecl written = at(road.position(), RoadDecl.class);
    return guard(written, GamePackage.Literals.ROAD_DECL__TO, written.getGuard(), condition);
  }

  List<Insertion> guard(ReactionRule rule, String condition) {
    RuleDecl written = at(rule.position(), RuleDecl.class);
    return guard(written, GamePackage.Literals.RULE_DECL__PATTERN, written.getGuard(), condition);
  }

  List<Insertion> guard(May may, String condition) {
    MayDecl written = at(may.position(), MayDecl.class);
    return guard(written, GamePackage.Literals.SYMBOL__NAME, written.getGuard(), condition);
  }

  List<Insertion> guard(Deed deed, String condition) {
    DeedDecl written = at(deed.position(), DeedDecl.class);
    EStructuralFeature last =
        written.getCost() != null
            ? GamePackage.Literals.DEED_DECL__COST
            : written.getTarget() != null
                ? GamePackage.Literals.DEED_DECL__TARGET
                : GamePackage.Literals.DEED_DECL__ABILITY;
    return guard(written, last, written.getGuard(), condition);
  }

  List<Insertion> guard(Whenever routine, String condition) {
    return and(at(routine.position(), RoutineDecl.class).getCondition(), condition);
  }

  /** A line without an {@code if} gets one after the given part. */
  private static List<Insertion> guard(
      EObject line, EStructuralFeature part, @Nullable Expr guard, String condition) {
    int end = NodeModelUtils.findNodesForFeature(line, part).get(0).getEndOffset();
    return guard == null
        ? List.of(new Insertion(line.eResource().getURI(), end, " if " + condition))
        : and(guard, condition);
  }

  private static List<Insertion> and(Expr guard, String condition) {
    return guard instanceof OrExpr
        ? Stream.concat(before(guard, "(").stream(), after(guard, ") and " + condition).stream())
            .toList()
        : after(guard, " and " + condition);
  }

  /** The line that starts there, or has its name there. It may be in a block. */
  private <T extends EObject> T at(Position position, Class<T> type) {
    return sources.declarations(Declaration.class).stream()
        .flatMap(each -> Stream.concat(Stream.of(each), each.eContents().stream()))
        .filter(type::isInstance)
        .map(type::cast)
        .filter(
            each ->
                each instanceof Symbol named
                    ? Positions.ofName(named).equals(position)
                    : starts(each, position))
        .findFirst()
        .orElseThrow();
  }

  private ObjectiveDecl written(Objective objective) {
    return sources.declarations(ObjectiveDecl.class).stream()
        .filter(
            each -> objective.name().equals(each.isVictory() ? Objective.VICTORY : each.getName()))
        .findFirst()
        .orElseThrow();
  }

  private static boolean starts(EObject object, Position position) {
    Position own = Positions.of(object);
    return own.line() == position.line()
        && own.column() == position.column()
        && own.file().equals(position.file());
  }

  private static List<Insertion> before(EObject object, String text) {
    return List.of(
        new Insertion(
            object.eResource().getURI(),
            NodeModelUtils.findActualNodeFor(object).getOffset(),
            text));
  }

  private static List<Insertion> after(EObject object, String text) {
    return List.of(
        new Insertion(
            object.eResource().getURI(),
            NodeModelUtils.findActualNodeFor(object).getEndOffset(),
            text));
  }
}
