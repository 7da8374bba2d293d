package org.fsmgen.dsl.prospects;

import java.util.Optional;
import java.util.stream.IntStream;
import org.fsmgen.runtime.author.analysis.slice.Prospects;
import org.fsmgen.runtime.model.Deed;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Persona;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Phrases;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Values;
import org.fsmgen.runtime.variable.Variable;
import org.fsmgen.runtime.variable.Variables;

/** Tells an author what to write, where nothing makes a test pass. */
public final class Advice {
  private final Prospects prospects;
  private final DeedMoves deeds;
  private final Variables variables;
  private final Game game;

  public Advice(Prospects prospects, DeedMoves deeds) {
    this.prospects = prospects;
    this.deeds = deeds;
    this.variables = prospects.variables();
    this.game = prospects.game();
  }

  public Prospects prospects() {
    return prospects;
  }

  public DeedMoves deeds() {
    return deeds;
  }

  /** An item or a fact for the player goes by its name; anything else is a quoted condition. */
  static String name(Formula.Test test, Variables variables) {
    Variable variable = variables.get(test.variable());
    return variable.isOwnedAt(test.values().min())
        ? variable.name()
        : "'" + new Phrases(variables).of(test) + "'";
  }

  /** What to do about a last need whose provider is ruled out, or that has none. */
  public String about(NeedChain chain) {
    return chain.endsRuledOut()
        ? "%s would provide %s, but needs something that can never hold; check its conditions, its prices and the rules above it"
            .formatted(
                chain.providers().get(chain.providers().size() - 1).label().text(game),
                name(chain.last(), variables))
        : nothingProvides(chain.last());
  }

  public String nothingProvides(Formula.Test test) {
    boolean isOwned = variables.get(test.variable()).isOwnedAt(test.values().min());
    String lead = isOwned ? "nothing provides " : "nothing brings about ";
    return idleDeed(test)
        .map(deed -> lead + name(test, variables) + "; " + deed)
        .orElseGet(() -> noSource(test));
  }

  /** A deed that would make the test pass, and what its doer lacks. */
  public Optional<String> idleDeed(Formula.Test test) {
    return IntStream.concat(IntStream.of(Variables.SELF), concerned(test))
        .boxed()
        .flatMap(
            who ->
                deeds.providing(test, who).stream()
                    .filter(deed -> !deed.isWalk())
                    .map(deed -> "'" + deed.text(game) + "' would, so give " + lack(deed, who)))
        .findFirst();
  }

  private String lack(Deed deed, int who) {
    String ability = "the ability " + deed.verb(game);
    if (who == Variables.SELF) {
      return ability + " to the player, or to an agent with a goal";
    } else if (who == Player.ID) {
      return "the player " + ability;
    }
    Persona persona = game.personaOf(who);
    return game.nameOf(who)
        + " "
        + (persona.mayDo(deed) ? "a goal" : ability)
        + (!persona.mayDo(deed) && persona.goals().isEmpty() ? " and a goal" : "");
  }

  /** Whose own the tested thing is, so that a deed would have to be theirs. */
  private IntStream concerned(Formula.Test test) {
    int variable = test.variable();
    int subject = variables.subjectOf(variable);
    return switch (variables.sortOf(variable)) {
      case STATE -> IntStream.of(subject);
      case RELATION ->
          IntStream.range(0, game.agents().size())
              .filter(id -> game.agents().get(id).group() == subject)
              .limit(1);
      case PLACE -> IntStream.of(subject + Player.ID);
      case TRAIT -> IntStream.of(subject / game.story().traits().size() + Player.ID);
      case HOLDER ->
          IntStream.of(test.values().min())
              .filter(who -> who >= Player.ID && who < game.agents().size());
      default -> IntStream.empty();
    };
  }

  private String noSource(Formula.Test test) {
    Variable variable = variables.get(test.variable());
    String name = name(test, variables);
    if (variable.isOwnedAt(test.values().min())) {
      int holder = prospects.start().get(test.variable());
      return "nothing provides "
          + name
          + "; "
          + (variable.sort() == Sort.FACT
              ? toTeach(variables.subjectOf(test.variable()))
              : holder == Variables.NOWHERE
                  ? "let an agent hold it, or a rule give it with 'gains'"
                  : "give "
                      + variable.label(holder)
                      + ", who holds it, a rule that succeeds with 'yields items'");
    }
    Values range = variable.values();
    if (variable.sort().isNumber() && !range.overlaps(test.values())) {
      return "%s lies outside %s..%s; change the number or the range"
          .formatted(name, range.min(), range.max());
    }
    String source = variable.sort().isYesOrNo() ? "a deed or an effect" : "a rule or an effect";
    return "nothing brings about " + name + "; add " + source + " that does";
  }

  private String toTeach(int fact) {
    return game.agents().stream()
        .filter(agent -> agent.knows().contains(fact))
        .findFirst()
        .map(
            agent ->
                "give " + agent.name() + ", who knows it, a rule that succeeds with 'yields facts'")
        .orElse("let an agent know it, or a rule teach it with 'learns'");
  }
}
