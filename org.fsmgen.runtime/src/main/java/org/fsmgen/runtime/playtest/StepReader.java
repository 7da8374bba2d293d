package org.fsmgen.runtime.playtest;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Action;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.May;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Yield;
import org.fsmgen.runtime.play.Step;

/** Reads a step as {@link Step#text} writes it. */
public final class StepReader {
  private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}\\uFEFF]+");

  private static final Pattern SIGN = Pattern.compile("[-+*()<>=!]");
  private static final Pattern NUMBER = Pattern.compile("[1-9][0-9]{0,8}");

  private static final String PLAYER = "player";

  private final Game game;
  private final DeedReader deeds;
  private final Names places;
  private final Names builds;
  private final Names actions;
  private final Names agents;
  private final Names outcomes;
  private final Map<List<String>, Integer> exchanges = new LinkedHashMap<>();
  private final Map<Integer, Map<String, Integer>> maysBySelf = new HashMap<>();

  public StepReader(Game game) {
    this.game = game;
    this.deeds = new DeedReader(game);
    this.actions = new Names(game.actions());
    this.agents = new Names(game.agents());
    this.places = new Names(game.places());
    this.builds = new Names(game.builds());
    this.outcomes = new Names(game.outcomes());
    for (int id = 0; id < game.exchanges().size(); id++) {
      exchanges.putIfAbsent(tokens(game.exchanges().get(id).text(game)), id);
    }
    for (int id = 0; id < game.mays().size(); id++) {
      May may = game.mays().get(id);
      maysBySelf
          .computeIfAbsent(may.self(), key -> new LinkedHashMap<>())
          .putIfAbsent(may.name(), id);
    }
  }

  /** The words of a line, whatever spaces part them, without the mark of a reserved name. */
  public static List<String> words(String line) {
    return SPACE
        .splitAsStream(Names.normal(line))
        .filter(word -> !word.isEmpty())
        .map(word -> word.length() > 1 && word.startsWith("^") ? word.substring(1) : word)
        .toList();
  }

  /** The same with each sign of a sum apart, so that its spacing is free. */
  private static List<String> tokens(String text) {
    return words(SIGN.matcher(text).replaceAll(" $0 "));
  }

  public Step read(String text) throws StepException {
    int colon = text.indexOf(':');
    if (colon >= 0) {
      Optional<Step> deed = deed(text.substring(0, colon), tokens(text.substring(colon + 1)));
      if (deed.isPresent()) {
        return deed.get();
      }
    }
    int open = text.lastIndexOf('(');
    List<String> end = open < 0 ? List.of() : tokens(text.substring(open));
    if (end.size() != 3 || !end.get(2).equals(")")) {
      return readBare(text);
    }
    Step step = readBare(text.substring(0, open));
    String outcome = end.get(1);
    return NUMBER.matcher(outcome).matches()
        ? step.withOutcome(Integer.parseInt(outcome))
        : step.decidedAs(find(outcomes, "outcome", outcome));
  }

  /** The character that a line names with a colon and nothing more, to let it take its turn. */
  public OptionalInt actorOf(String text) {
    int colon = text.indexOf(':');
    int agent =
        colon < 0 || !words(text.substring(colon + 1)).isEmpty()
            ? Names.UNKNOWN
            : agents.idOf(String.join(" ", words(text.substring(0, colon))));
    return agent == Names.UNKNOWN || game.personaOf(agent).goals().isEmpty()
        ? OptionalInt.empty()
        : OptionalInt.of(agent);
  }

  /** After a colon, a deed has two words or more, and a move has one. */
  private Optional<Step> deed(String owner, List<String> rest) throws StepException {
    String who = String.join(" ", words(owner));
    int agent = agents.idOf(who);
    boolean isOneWord = rest.size() == 1 || rest.indexOf("(") == 1;
    if (who.equals(PLAYER)
        && !owner.contains("^")
        && (agent == Names.UNKNOWN || deeds.isDeed(rest))) {
      return Optional.of(deeds.ofThePlayer(rest));
    } else if (agent == Names.UNKNOWN || rest.isEmpty()) {
      return Optional.empty();
    }
    boolean isMeant =
        game.personaOf(agent).goals().isEmpty()
            ? deeds.reads(rest)
            : !isOneWord || (maysOf(agent).isEmpty() && !who.equals(May.WORLD));
    return isMeant ? Optional.of(deeds.turn(agent, rest)) : Optional.empty();
  }

  private Step readBare(String text) throws StepException {
    int colon = text.indexOf(':');
    return colon < 0
        ? read(words(text.replaceFirst("\\(", " (")))
        : move(text.substring(0, colon), String.join(" ", words(text.substring(colon + 1))));
  }

  /** An agent that is named like the world needs its mark only where both have the move. */
  private Step move(String owner, String name) throws StepException {
    String who = String.join(" ", words(owner));
    boolean isWorld =
        who.equals(May.WORLD)
            && !owner.contains("^")
            && (agents.idOf(who) == Names.UNKNOWN || maysOf(Player.ID).containsKey(name));
    if (who.isEmpty()) {
      throw new StepException("a move needs an agent, or '" + May.WORLD + "', before the colon");
    }
    Map<String, Integer> own = maysOf(isWorld ? Player.ID : find(agents, "agent", who));
    Integer may = own.get(name);
    if (may != null) {
      return new Step.Happen(may);
    }
    String subject = isWorld ? "the world" : who;
    if (own.isEmpty()) {
      throw new StepException(
          actorOf(owner + ":" + name).isPresent()
              ? "name the deed too"
              : subject + " has no 'may'");
    } else if (name.isEmpty()) {
      String example = game.mays().get(own.values().iterator().next()).text(game);
      throw new StepException("name the move too, as in '" + example + "'");
    }
    throw new StepException(
        subject + " has no move '" + name + "'" + Spelling.hint(name, own.keySet()));
  }

  private Map<String, Integer> maysOf(int self) {
    return maysBySelf.getOrDefault(self, Map.of());
  }

  /** Empty where the text is no step of this game. */
  public Optional<Step> find(String text) {
    try {
      return Optional.of(read(text));
    } catch (StepException unknown) {
      return Optional.empty();
    }
  }

  private Step read(List<String> words) throws StepException {
    if (isOwnWord(words, Step.GO, places, !game.places().isEmpty())) {
      return new Step.Go(find(places, "place", rest(words, "a place")));
    }
    if (isOwnWord(words, Step.CHOOSE, builds, !game.builds().isEmpty())) {
      return new Step.Choose(find(builds, "build", rest(words, "a build")));
    }
    if (words.isEmpty()) {
      throw new StepException("a step is an action and an agent");
    }
    int action = actions.idOf(words.get(0));
    if (action == Names.UNKNOWN) {
      return withoutAction(words);
    } else if (deeds.isDeed(words) && agents.idOf(words.get(1)) == Names.UNKNOWN) {
      return deeds.ofThePlayer(words);
    }
    if (words.size() == 1) {
      throw new StepException(words.get(0) + " needs an agent after it");
    }
    int agent = find(agents, "agent", words.get(1));
    String start = words.get(0) + " " + words.get(1);
    String rest = String.join(" ", words.subList(2, words.size()));
    if (game.actions().get(action).yields().contains(Yield.EXCHANGE)) {
      return new Step.Act(action, agent, OptionalInt.of(exchange(start, rest, agent)));
    }
    if (!rest.isEmpty()) {
      throw new StepException("nothing may follow '" + start + "', but '" + rest + "' does");
    }
    return new Step.Act(action, agent);
  }

  private Step withoutAction(List<String> words) throws StepException {
    String verb = words.get(0);
    if (deeds.isDeed(words)) {
      return deeds.ofThePlayer(words);
    }
    Optional<Step> move =
        words.size() == 1
            ? Optional.empty()
            : find(verb + ":" + String.join(" ", words.subList(1, words.size())));
    if (move.isPresent() && move.get().isOfTheWorld()) {
      throw new StepException("a move has a colon: '" + move.get().text(game) + "'");
    } else if (deeds.isVerb(verb)) {
      return deeds.ofThePlayer(words);
    }
    List<String> verbs =
        Stream.concat(game.actions().stream().map(Action::name), deeds.verbsOfThePlayer()).toList();
    throw new StepException("unknown action '" + verb + "'" + Spelling.hint(verb, verbs));
  }

  /**
   * A game may also have an action of that name, and even an agent named as a build; then the build
   * is meant.
   */
  private boolean isOwnWord(List<String> words, String word, Names targets, boolean hasTargets) {
    return hasTargets
        && !words.isEmpty()
        && words.get(0).equals(word)
        && (actions.idOf(word) == Names.UNKNOWN
            || (words.size() == 2 && targets.idOf(words.get(1)) != Names.UNKNOWN));
  }

  private static String rest(List<String> words, String what) throws StepException {
    if (words.size() == 1) {
      throw new StepException(words.get(0) + " needs " + what + " after it");
    }
    return String.join(" ", words.subList(1, words.size()));
  }

  private int exchange(String start, String text, int agent) throws StepException {
    Integer exchange = exchanges.get(tokens(text));
    if (exchange != null) {
      return exchange;
    }
    if (!text.isEmpty()) {
      String hint =
          Spelling.hint(text, exchanges.values().stream().map(this::exchangeText).toList());
      throw new StepException("unknown exchange '" + text + "'" + hint);
    }
    Agent seller = game.agents().get(agent);
    String example =
        exchanges.entrySet().stream()
            .filter(
                offer ->
                    seller.exchanges().contains(offer.getValue())
                        || (game.exchanges().get(offer.getValue()).isOpen()
                            && seller
                                .holds()
                                .contains(
                                    game.exchanges().get(offer.getValue()).item().orElseThrow())))
            .map(offer -> exchangeText(offer.getValue()))
            .findFirst()
            .orElse("PRICE for ITEM");
    throw new StepException("name the exchange too, as in '" + start + " " + example + "'");
  }

  private String exchangeText(int exchange) {
    return game.exchanges().get(exchange).text(game);
  }

  static int find(Names names, String kind, String name) throws StepException {
    int id = names.idOf(name);
    if (id == Names.UNKNOWN) {
      throw new StepException("unknown " + kind + " '" + name + "'" + names.hint(name));
    }
    return id;
  }
}
