package org.fsmgen.runtime.playtest;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Yield;
import org.fsmgen.runtime.play.Step;

/** Reads a step as {@link Step#text} writes it. */
public final class StepReader {
  private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}\\uFEFF]+");

  private final Game game;
  private final Names actions;
  private final Names agents;
  private final Map<String, Integer> exchanges = new LinkedHashMap<>();

  public StepReader(Game game) {
    this.game = game;
    this.actions = new Names(game.actions());
    this.agents = new Names(game.agents());
    for (int id = 0; id < game.exchanges().size(); id++) {
      exchanges.putIfAbsent(game.exchanges().get(id).text(game), id);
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

  public Step read(String text) throws StepException {
    List<String> words = words(text);
    if (words.isEmpty()) {
      throw new StepException("a step is an action and an agent");
    }
    int action = find(actions, "action", words.get(0));
    if (words.size() == 1) {
      throw new StepException(words.get(0) + " needs an agent after it");
    }
    int agent = find(agents, "agent", words.get(1));
    String start = words.get(0) + " " + words.get(1);
    String rest = String.join(" ", words.subList(2, words.size()));
    if (game.actions().get(action).yields().contains(Yield.EXCHANGE)) {
      return new Step(action, agent, exchange(start, rest, agent));
    }
    if (!rest.isEmpty()) {
      throw new StepException("nothing may follow '" + start + "', but '" + rest + "' does");
    }
    return new Step(action, agent, Step.NO_EXCHANGE);
  }

  private int exchange(String start, String text, int agent) throws StepException {
    Integer exchange = exchanges.get(text);
    if (exchange != null) {
      return exchange;
    }
    if (!text.isEmpty()) {
      String hint = Spelling.hint(text, exchanges.keySet());
      throw new StepException("unknown exchange '" + text + "'" + hint);
    }
    List<Integer> wares = game.agents().get(agent).holds();
    String example =
        exchanges.entrySet().stream()
            .filter(offer -> wares.contains(game.exchanges().get(offer.getValue()).item()))
            .map(Map.Entry::getKey)
            .findFirst()
            .orElse("PRICE for ITEM");
    throw new StepException("name the exchange too, as in '" + start + " " + example + "'");
  }

  private static int find(Names names, String kind, String name) throws StepException {
    int id = names.idOf(name);
    if (id == Names.UNKNOWN) {
      throw new StepException("unknown " + kind + " '" + name + "'" + names.hint(name));
    }
    return id;
  }
}
