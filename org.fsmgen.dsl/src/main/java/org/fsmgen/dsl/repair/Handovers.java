package org.fsmgen.dsl.repair;

import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.author.trap.Trap;
import org.fsmgen.runtime.author.trap.TrapConditions.Lack;
import org.fsmgen.runtime.model.Action;
import org.fsmgen.runtime.model.Amount;
import org.fsmgen.runtime.model.Counter;
import org.fsmgen.runtime.model.Effect;
import org.fsmgen.runtime.model.Exchange;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Wording;
import org.fsmgen.runtime.model.Yield;
import org.fsmgen.runtime.move.Move;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.table.Row;
import org.fsmgen.runtime.table.Rows;
import org.fsmgen.runtime.variable.Formula;
import org.fsmgen.runtime.variable.Phrases;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;

/** Proposes that whoever has an item after a deed sells it to the player, or hands it over. */
final class Handovers {
  /** Of prices, and of actions. Each is one more proof. */
  private static final int MOST_TRIED = 3;

  private final Revision revision;
  private final Game game;
  private final Interpreter interpreter;
  private final Variables variables;
  private final Wording wording;
  private final Trap trap;
  private final World before;
  private final World after;
  private final Restorations restorations;

  Handovers(Revision revision, Trap trap, Restorations restorations) {
    this.revision = revision;
    this.game = revision.game();
    this.interpreter = revision.interpreter();
    this.variables = revision.variables();
    this.wording = new Wording(game);
    this.trap = trap;
    this.before = interpreter.replay(trap.approach()).orElseThrow();
    this.after = interpreter.replay(trap.play()).orElseThrow();
    this.restorations = restorations;
  }

  /** For each item that the player had, or that the spoiled win would have got. */
  Stream<Proposal> all() {
    return variables
        .all(Sort.HOLDER)
        .filter(id -> DeedBars.isDeed(trap.step()) && isTaken(id))
        .mapToObj(Taken::new)
        .filter(it -> it.source.isPresent() || before.get(it.variable) == Player.ID)
        .flatMap(Taken::proposals);
  }

  private boolean isTaken(int id) {
    return after.get(id) >= 0 && after.get(id) != before.get(id);
  }

  /** One item, with the way in which the spoiled win would have come by it. */
  private final class Taken {
    private final int variable;
    private final int holder;
    private final String item;
    private final String who;
    private final Optional<Step> source;
    private final List<Formula> earned = new ArrayList<>();
    private final List<Effect.Price> prices = new ArrayList<>();

    Taken(int variable) {
      this.variable = variable;
      this.holder = after.get(variable);
      this.item = Restorations.name(game.items(), variables.subjectOf(variable));
      this.who = Restorations.name(game.agents(), holder);
      this.source = findSource();
    }

    /** Notes what that step asks for. There is none if the item was taken from the player. */
    private Optional<Step> findSource() {
      World world = before.copy();
      for (Step step : before.get(variable) == Player.ID ? List.<Step>of() : trap.instead()) {
        World next = world.copy();
        interpreter.take(next, step);
        if (next.get(variable) == Player.ID) {
          noteTerms(step, world);
          return Optional.of(step.unrolled());
        }
        world = next;
      }
      return Optional.empty();
    }

    private void noteTerms(Step step, World world) {
      step.get(Step.Part.EXCHANGE).ifPresent(id -> prices.add(game.exchanges().get(id).price()));
      int row = interpreter.rowFor(world, step);
      if (row != Rows.NO_ROW) {
        Stream.concat(
                game.actions().get(step.get(Step.Part.ACTION).orElseThrow()).effects().stream(),
                interpreter.table().rows().get(row).effects().stream())
            .forEach(effect -> effect.asPrice().ifPresent(prices::add));
      }
      Set<Integer> paid = new HashSet<>();
      Move.ofEffects(List.copyOf(prices), variables)
          .forEach(move -> move.changes().forEach(change -> paid.add(change.variable())));
      World start = interpreter.start();
      revision.plays().moveOf(step, world).stream()
          .flatMap(move -> Sayable.of(move.guard(), variables).conjuncts().stream())
          .filter(part -> !start.holds(part))
          .filter(
              part ->
                  part.tests().stream()
                      .map(Formula.Test::variable)
                      .noneMatch(
                          id ->
                              id == variable
                                  || paid.contains(id)
                                  || variables.isOf(Sort.PLACE, id)
                                  || variables.isOf(Sort.BUILD, id)))
          .forEach(earned::add);
    }

    /** What the source asked for is asked again only where the way would be a short cut without. */
    Stream<Proposal> proposals() {
      Stream<String> terms =
          earned.isEmpty()
              ? Stream.of("")
              : Stream.of(
                  "", new Phrases(variables).conjunct(revision.plays().plain(Formula.all(earned))));
      return terms.flatMap(this::proposals);
    }

    /** An action that was written for things, such as "open", reads oddly on a person. */
    private Stream<Proposal> proposals(String terms) {
      Map<Boolean, List<Integer>> asking =
          IntStream.concat(
                  source.stream().flatMapToInt(step -> step.get(Step.Part.ACTION).stream()),
                  actionsYielding(Yield.ITEMS))
              .filter(action -> !game.actions().get(action).yields().contains(Yield.EXCHANGE))
              .distinct()
              .limit(MOST_TRIED)
              .boxed()
              .collect(Collectors.partitioningBy(this::isDoneToCharacters));
      return Streams.concat(
          actionsYielding(Yield.EXCHANGE)
              .limit(MOST_TRIED)
              .boxed()
              .flatMap(action -> sales(action, terms)),
          asking.getOrDefault(true, List.of()).stream().flatMap(action -> gift(action, terms)),
          meeting(terms),
          asking.getOrDefault(false, List.of()).stream().flatMap(action -> gift(action, terms)));
    }

    private Stream<Proposal> sales(int action, String terms) {
      List<String> rules = reacts(action) ? List.of() : rules(action, terms, "");
      if (!terms.isEmpty() && rules.isEmpty()) {
        return Stream.empty();
      }
      return askingPrices()
          .map(
              price -> {
                Exchange offer =
                    new Exchange(
                        price,
                        new Effect.Gains(variables.subjectOf(variable)),
                        false,
                        trap.objective().position());
                boolean isOnOffer =
                    game.exchanges().stream()
                        .anyMatch(it -> it.isOpen() && it.deal().equals(offer.deal()));
                List<String> lines = new ArrayList<>(rules);
                if (!isOnOffer) {
                  lines.add(0, "exchange " + goods(price) + " for " + item);
                }
                return extending("sell " + item + " for " + goods(price) + once(terms), lines)
                    .by("at '" + new Step.Act(action, holder).text(game) + "'");
              });
    }

    /** What it cost before; or else what other goods cost, the least first, or one of a counter. */
    private Stream<Effect.Price> askingPrices() {
      OptionalInt own = OptionalInt.of(variables.subjectOf(variable));
      Stream<Effect.Price> known =
          game.exchanges().stream().filter(it -> it.item().equals(own)).map(Exchange::price);
      Stream<Effect.Price> usual =
          game.exchanges().stream()
              .map(Exchange::price)
              .filter(price -> digitsOf(price).isPresent())
              .sorted(Comparator.comparingLong(price -> digitsOf(price).orElseThrow()));
      Stream<Effect.Price> token =
          IntStream.range(0, game.counters().size())
              .filter(id -> game.counters().get(id).kind() == Counter.Kind.PLAIN)
              .mapToObj(id -> new Effect.Pays(Amount.of(1), id));
      return (prices.isEmpty() ? Streams.concat(known, usual, token) : prices.stream())
          .distinct()
          .limit(MOST_TRIED);
    }

    private Stream<Proposal> gift(int id, String terms) {
      Step step = new Step.Act(id, holder);
      if (!restorations.isIdle(step, after)) {
        return Stream.empty();
      }
      Action action = game.actions().get(id);
      boolean succeeds = action.succeedsIn(after.stateOf(holder));
      boolean yields = succeeds && action.yields().contains(Yield.ITEMS);
      List<String> effects = new ArrayList<>();
      prices.stream()
          .filter(price -> !(succeeds && action.effects().contains(price)))
          .forEach(price -> effects.add(wording.of(price)));
      if (!yields) {
        effects.add("gains " + item);
      }
      boolean holdsMore =
          after.holdingsOf(holder).count() > 1 || !game.agents().get(holder).purse().isEmpty();
      String title =
          "hand over "
              + item
              + (yields && holdsMore ? " and all else" : "")
              + (prices.isEmpty()
                  ? ""
                  : prices.stream()
                      .map(this::goods)
                      .collect(Collectors.joining(" and ", " for ", "")))
              + " at '"
              + step.text(game)
              + "'"
              + once(terms);
      String then = effects.isEmpty() ? "" : " then " + String.join(", ", effects);
      return Stream.of(extending(title, rules(id, terms, then)));
    }

    /** An event cannot take a price, and must not win anything for a player who only stands by. */
    private Stream<Proposal> meeting(String terms) {
      Lack lack = new Lack(variable, Player.ID, Formula.constant(true));
      if (game.places().isEmpty() || !prices.isEmpty() || !restorations.isFair(lack)) {
        return Stream.empty();
      }
      String event =
          "whenever self has " + item + " and self at player" + and(terms) + " then gains " + item;
      return Stream.of(
          extending("hand over " + item + " on meeting the player" + once(terms), List.of(event)));
    }

    /** A cell that a rule matches is generated no more, so its open row is written out. */
    private List<String> rules(int action, String terms, String then) {
      String on = "on " + Restorations.name(game.actions(), action);
      String rest = " if self has " + item + and(terms) + " -> same" + then;
      List<Row> rows = rowsFor(holder, action).toList();
      if (rows.isEmpty()) {
        return List.of(on + rest);
      }
      int state = after.stateOf(holder);
      String cells = on + " from " + Restorations.name(game.states(), state);
      List<String> rules = new ArrayList<>(List.of(cells + rest));
      rows.stream()
          .filter(row -> row.rule() == null && row.cell().state() == state)
          .forEach(
              row -> rules.add(cells + " when " + row.cell().relation().keyword() + " -> any"));
      return rules;
    }

    private Proposal extending(String deed, List<String> members) {
      return new Proposal(
              "Let " + game.nameOf(holder) + " " + deed,
              new Scribe(revision.sources())
                  .declare(Proposals.comment(game, trap), Scribe.block("extend " + who, members)))
          .giving(new Proposal.Handover(source));
    }

    private boolean reacts(int action) {
      return rowsFor(holder, action)
          .anyMatch(row -> row.cell().state() == after.stateOf(holder) && !row.isNone());
    }

    private boolean isDoneToCharacters(int action) {
      return IntStream.concat(IntStream.of(holder), game.characters())
          .anyMatch(agent -> rowsFor(agent, action).findAny().isPresent());
    }

    private String goods(Effect.Price price) {
      return price.asked(game, Wording::escape);
    }
  }

  private Stream<Row> rowsFor(int agent, int action) {
    return interpreter.table().rows().ofAgent(agent).stream()
        .filter(row -> row.cell().action() == action);
  }

  private IntStream actionsYielding(Yield what) {
    return IntStream.range(0, game.actions().size())
        .filter(id -> game.actions().get(id).yields().contains(what));
  }

  private static OptionalLong digitsOf(Effect.Price price) {
    return price.amounts().stream().flatMapToLong(amount -> amount.literal().stream()).findFirst();
  }

  private static String and(String terms) {
    return terms.isEmpty() ? "" : " and " + terms;
  }

  private static String once(String terms) {
    return terms.isEmpty() ? "" : ", if " + terms;
  }
}
