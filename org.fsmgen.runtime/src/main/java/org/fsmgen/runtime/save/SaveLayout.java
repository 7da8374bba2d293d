package org.fsmgen.runtime.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fsmgen.runtime.model.Agent;
import org.fsmgen.runtime.model.Counter;
import org.fsmgen.runtime.model.Declared;
import org.fsmgen.runtime.model.Flag;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Group;
import org.fsmgen.runtime.model.Keywords;
import org.fsmgen.runtime.model.Objective;
import org.fsmgen.runtime.model.Persona;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.model.Relation;
import org.fsmgen.runtime.model.Removed;
import org.fsmgen.runtime.model.Renamed;
import org.fsmgen.runtime.model.Trait;
import org.fsmgen.runtime.play.Interpreter;
import org.fsmgen.runtime.variable.Sort;
import org.fsmgen.runtime.variable.Variables;

/**
 * How saves of format 2 name a game's values. A slot is a variable of a play, then an objective's
 * status, and then a key that the game has no variable for but must not pass over. Names are
 * percent-encoded, so a save is ASCII.
 */
public final class SaveLayout {
  /** What becomes of a label that a slot does not know. */
  public enum IfGone {
    DAMAGED,
    START,
    REFUSED,

    /** The label is a list of goals. Those count as done that come before the first it lacks. */
    COUNTED
  }

  /**
   * The labels of some values, from {@code first} on. Numbers have none.
   *
   * @param prefix sets them apart from those of other domains
   */
  public record Domain(String prefix, int first, List<String> labels, IfGone ifGone) {
    public boolean isNumber() {
      return prefix.isEmpty();
    }

    int last() {
      return first + labels.size() - 1;
    }

    public String label(long value) {
      return isNumber() ? Long.toString(value) : labels.get((int) value - first);
    }
  }

  /**
   * One thing that a save may name.
   *
   * @param key its thing's kind and name; for all but the thing's main value a third word; and then
   *     the name of a flag, a trait or an ability
   * @param kind what a game is told that it is
   * @param isSaved false where the value can never change
   */
  public record Slot(String key, String kind, Domain domain, int min, int max, boolean isSaved) {
    /** The name of its thing, or such as {@code Loaf.held}. */
    public String subject() {
      List<String> words = List.of(key.split(":"));
      return SaveLayout.plain(words.get(1) + (words.size() == LONG_KEY ? "." + words.get(3) : ""));
    }

    String plain(long value) {
      return SaveLayout.plain(domain.label(value));
    }
  }

  static final String NONE = "@none";

  private static final String PLAYER = "@player";
  private static final int LONG_KEY = 4;
  private static final Domain NUMBER = new Domain("", 0, List.of(), IfGone.DAMAGED);

  private static final Set<Removed.Kind> LABELS =
      EnumSet.of(Removed.Kind.STATE, Removed.Kind.PLACE, Removed.Kind.BUILD, Removed.Kind.STAGE);

  /** The meaning of a removed label. Whatever is below a slot's least value reads as the start. */
  private static final int GIVEN_UP = -9;

  private final Game game;
  private final Variables variables;
  private final Map<List<String>, GoalLabels> goals = new LinkedHashMap<>();
  private final List<Slot> slots = new ArrayList<>();
  private final Map<String, Domain> domains = new LinkedHashMap<>();
  private final Map<String, Integer> meanings = new LinkedHashMap<>();
  private final int size;

  public SaveLayout(Game game) {
    this.game = game;
    this.variables = new Variables(game);
    for (int id = 0; id < variables.playCount(); id++) {
      slots.add(slot(variables.sortOf(id), variables.subjectOf(id)));
    }
    Domain status =
        constants("status:", Arrays.stream(Interpreter.Standing.values()).map(Keywords::of));
    for (Objective quest : game.objectives()) {
      slots.add(new Slot(key("quest", quest), "quest", status, 0, status.last(), true));
    }
    this.size = slots.size();
    if (game.places().isEmpty()) {
      slots.add(slot(Sort.PLACE, 0));
    }
    if (game.builds().isEmpty()) {
      slots.add(slot(Sort.BUILD, 0));
    }
    if (variables.all(Sort.STAGE).findAny().isEmpty()) {
      IntStream.range(0, game.objectives().size()).forEach(id -> slots.add(slot(Sort.STAGE, id)));
    }
    IntStream.range(0, slots.size()).forEach(at -> meanings.put(slots.get(at).key(), at));
    for (Domain domain : domains.values()) {
      IntStream.range(0, domain.labels().size())
          .forEach(at -> meanings.put(word(domain, domain.labels().get(at)), domain.first() + at));
    }
    game.patch().renames().forEach(this::addAliases);
    addCharactersAliases();
    for (Removed removed : game.patch().removals()) {
      String kind = Keywords.of(removed.kind());
      if (LABELS.contains(removed.kind())) {
        meanings.putIfAbsent("=" + kind + ":" + encode(removed.name()), GIVEN_UP);
      }
    }
  }

  public List<Slot> slots() {
    return slots;
  }

  /** How many slots have a value. */
  public int size() {
    return size;
  }

  /**
   * Each key with its slot, in order; each label's {@link #word} with its value; and then their
   * former spellings.
   */
  public Map<String, Integer> meanings() {
    return meanings;
  }

  /** No key can be taken for it, since none has an equals sign. */
  public static String word(Domain domain, String label) {
    return "=" + domain.prefix() + label;
  }

  /** A name or a label as the author spells it. */
  public static String plain(String encoded) {
    return URLDecoder.decode(encoded, UTF_8).replace("@", "");
  }

  /** What a key of two words stands for, or a label with its prefix. */
  public static Removed thing(String key) {
    String[] words = key.split(":");
    return new Removed(Removed.Kind.valueOf(words[0].toUpperCase(Locale.ROOT)), plain(words[1]));
  }

  public static String encode(String name) {
    return URLEncoder.encode(name, UTF_8);
  }

  /**
   * For each slot, the place of the key that speaks for it: its own, or else the first former one.
   */
  public SortedMap<Integer, Integer> match(List<String> keys) {
    SortedMap<Integer, Integer> places = new TreeMap<>();
    for (int at = 0; at < keys.size(); at++) {
      Integer slot = meanings.get(keys.get(at));
      if (slot != null
          && (!places.containsKey(slot) || slots.get(slot).key().equals(keys.get(at)))) {
        places.put(slot, at);
      }
    }
    return places;
  }

  /**
   * The value of a label; empty where the slot is to be as at the start.
   *
   * @throws SaveException if the label is gone, or is none
   */
  public OptionalInt read(int at, String label) throws SaveException {
    Slot slot = slots.get(at);
    Domain domain = slot.domain();
    if (domain.isNumber() && label.matches("-?[0-9]{1,10}")) {
      return OptionalInt.of(
          (int) Math.max(slot.min(), Math.min(slot.max(), Long.parseLong(label))));
    }
    Integer value = domain.isNumber() ? null : meanings.get(word(domain, label));
    if (value != null && value >= slot.min()) {
      return OptionalInt.of(value);
    } else if (domain.ifGone() == IfGone.COUNTED) {
      return OptionalInt.of(doneOf(domain, List.of(label.split(GoalLabels.SEPARATOR))));
    } else if (domain.ifGone() == IfGone.DAMAGED) {
      throw SaveException.damaged();
    } else if (domain.ifGone() == IfGone.START || value != null) {
      return OptionalInt.empty();
    }
    throw new SaveException(thing(domain.prefix() + label));
  }

  private int doneOf(Domain domain, List<String> marks) {
    IntPredicate isDone =
        place ->
            marks.stream()
                .anyMatch(it -> meanings.containsKey(GoalLabels.sign(domain.prefix(), place, it)));
    return (int) IntStream.range(0, domain.last()).takeWhile(isDone).count();
  }

  private Slot slot(Sort sort, int id) {
    String key = key(sort, id);
    String kind = sort == Sort.HOLDER ? "item" : sort == Sort.DONE ? "goal" : Keywords.of(sort);
    if (sort == Sort.COUNTER) {
      Counter counter = game.counters().get(id);
      return new Slot(key, kind, NUMBER, counter.min(), counter.max(), true);
    }
    Domain domain = domain(sort, id);
    boolean isNeverNone =
        (sort == Sort.STATE && game.agents().get(id).start() != Agent.NO_STATE)
            || (sort == Sort.PLACE && id == 0);
    boolean isConstant =
        (sort == Sort.STAGE && game.objectives().get(id).stages().isEmpty())
            || (sort == Sort.PURSE && game.agents().get(id).purse().isEmpty())
            || (sort == Sort.REFUSAL && !canRefuse(variables.of(sort, id)));
    return new Slot(
        key, kind, domain, isNeverNone ? 0 : domain.first(), domain.last(), !isConstant);
  }

  private boolean canRefuse(int refusal) {
    Persona persona = game.personaOf(variables.mindOf(refusal).orElseThrow());
    return persona.abilities().mayInclude(variables.abilityOf(refusal));
  }

  private int mindOf(Sort sort, int id) {
    return variables.mindOf(variables.of(sort, id)).orElseThrow();
  }

  private String key(Sort sort, int id) {
    return switch (sort) {
      case STATE -> agent(id);
      case RELATION -> {
        Group group = game.groups().get(id);
        yield group.declared() ? key("group", group) : key("agent", group) + ":relation";
      }
      case HOLDER -> key("item", game.items().get(id));
      case FACT -> key("fact", game.facts().get(id));
      case COUNTER -> key("counter", game.counters().get(id));
      case PLACE -> agent(id + Player.ID) + ":at";
      case STAGE -> key("quest", game.objectives().get(id)) + ":stage";
      case BUILD -> agent(Player.ID) + ":build";
      case FLAG -> {
        Flag flag = game.story().flags().get(id);
        yield key("item", game.items().get(flag.item())) + key(":flag", flag);
      }
      case TRAIT -> {
        List<Trait> traits = game.story().traits();
        yield agent(id / traits.size() + Player.ID) + key(":trait", traits.get(id % traits.size()));
      }
      case DONE -> agent(mindOf(sort, id)) + ":done";
      case DRAW -> agent(mindOf(sort, id)) + ":draw";
      case REFUSAL -> {
        int ability = variables.abilityOf(variables.of(sort, id));
        yield agent(mindOf(sort, id)) + key(":ability", game.story().abilities().get(ability));
      }
      default -> agent(id) + ":purse";
    };
  }

  private Domain domain(Sort sort, int id) {
    return switch (sort) {
      case STATE -> things("state:", game.states(), IfGone.REFUSED, NONE);
      case RELATION -> constants("relation:", Arrays.stream(Relation.values()).map(Keywords::of));
      case HOLDER -> things("holder:", game.agents(), IfGone.START, "@nowhere", PLAYER);
      case PLACE -> things("place:", game.places(), IfGone.REFUSED, "@following");
      case STAGE -> {
        Objective quest = game.objectives().get(id);
        yield things(key("stage", quest) + ".", quest.stages(), IfGone.REFUSED, NONE);
      }
      case BUILD -> things("build:", game.builds(), IfGone.REFUSED, NONE);
      case DONE -> known(goalsOf(mindOf(sort, id)).done());
      case DRAW -> known(goalsOf(mindOf(sort, id)).drawn());
      case REFUSAL -> constants("will:", Stream.of("willing", "refusing"));
      default -> constants("truth:", Stream.of("false", "true"));
    };
  }

  /** Characters with the same goals share them. */
  private GoalLabels goalsOf(int who) {
    List<Goal> own = game.personaOf(who).goals();
    return goals.computeIfAbsent(
        own.stream().map(goal -> goal.text(game)).toList(),
        texts -> new GoalLabels(game, own, goals.size()));
  }

  private Domain known(Domain domain) {
    domains.putIfAbsent(domain.prefix(), domain);
    return domain;
  }

  private Domain constants(String prefix, Stream<String> labels) {
    return domains.computeIfAbsent(
        prefix, key -> new Domain(prefix, 0, labels.toList(), IfGone.DAMAGED));
  }

  /** The special labels stand for the values just below the things' ids. */
  private Domain things(
      String prefix, List<? extends Declared> all, IfGone ifGone, String... special) {
    return domains.computeIfAbsent(
        prefix, key -> new Domain(prefix, -special.length, names(all, special).toList(), ifGone));
  }

  private static Stream<String> relationKeys(String group) {
    return Stream.of("group:" + encode(group), "agent:" + encode(group) + ":relation");
  }

  private String agent(int id) {
    return id == Player.ID ? "agent:" + PLAYER : key("agent", game.agents().get(id));
  }

  private static String key(String kind, Declared thing) {
    return kind + ":" + encode(thing.name());
  }

  private static Stream<String> names(List<? extends Declared> things, String... special) {
    return Stream.concat(Stream.of(special), things.stream().map(thing -> encode(thing.name())));
  }

  private void addCharactersAliases() {
    goals.values().forEach(labels -> labels.meanings().forEach(meanings::putIfAbsent));
    FormerKeys formers = new FormerKeys(game.patch().renames());
    Stream.of(Sort.FLAG, Sort.TRAIT, Sort.REFUSAL)
        .flatMapToInt(variables::all)
        .forEach(at -> formers.of(slots.get(at).key()).forEach(it -> meanings.putIfAbsent(it, at)));
  }

  private void addAliases(Renamed rename) {
    if (rename.kind() == Renamed.Kind.GROUP) {
      // An agent without a group is a group of its own.
      relationKeys(rename.to())
          .map(meanings::get)
          .filter(Objects::nonNull)
          .findFirst()
          .ifPresent(
              slot -> relationKeys(rename.from()).forEach(key -> meanings.putIfAbsent(key, slot)));
      return;
    }
    String kind = Keywords.of(rename.kind());
    for (String form :
        List.of(
            kind + ":#",
            kind + ":#:relation",
            kind + ":#:at",
            kind + ":#:purse",
            kind + ":#:stage",
            kind + ":#:done",
            kind + ":#:draw",
            "=" + (kind.equals("agent") ? "holder" : kind) + ":#")) {
      Integer meaning = meanings.get(form.replace("#", encode(rename.to())));
      if (meaning != null) {
        meanings.putIfAbsent(form.replace("#", encode(rename.from())), meaning);
      }
    }
  }
}
