package org.fsmgen.cli.play;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fsmgen.jobs.report.Style;
import org.fsmgen.runtime.author.playthrough.Playthrough;
import org.fsmgen.runtime.play.Step;
import org.fsmgen.runtime.playtest.Names;
import org.fsmgen.runtime.playtest.Spelling;
import org.fsmgen.runtime.playtest.StepException;
import org.fsmgen.runtime.playtest.StepReader;
import org.fsmgen.runtime.playtest.Turn;

/**
 * Does what each line says. A step has two words or a colon, so only {@code save FILE} could clash
 * with one.
 */
final class Session {
  static final String HELP =
      """
        ACTION AGENT  a step, such as 'ask Scout'; or its number in the list
        ... (N)       that step with its Nth outcome, instead of one by --seed
        ... (NAME)    that step with an outcome that the engine decides
        AGENT: MOVE   a move of that agent, or with 'world:' of the world
        AGENT:        that character takes its turn, with a draw by --seed
        ABILITY NAME  a deed of the player's; after 'AGENT:', of that character
        go PLACE      take the road there
        choose BUILD  the first step of a game with builds
        AGENT         the steps that are possible on that agent, and its turns
        QUEST         where that objective stands, and why if it is lost
        steps         every possible step
        status        where each objective stands, and who has and wants what
        hint          the next step of a shortest win
        undo          take back the last step
        restart       take back all steps
        save FILE     write the play as a player's save
        help          this list
        quit          stop\
      """;

  private static final List<String> COMMANDS =
      List.of("steps", "status", "hint", "undo", "restart", "help", "quit");

  private static final Pattern NUMBERED = Pattern.compile("([^#]*)#\\s*[0-9][^#]*");

  private static final String SAVE = "save";
  private static final Pattern SAVING = Pattern.compile("[\\s\\uFEFF]*save\\s+(?!#|//)(\\S.*)");
  private static final Pattern QUOTED = Pattern.compile("([\"'])(.+?)\\1\\s*((#|//).*)?");

  private final Playthrough play;
  private final Supplier<String> saving;
  private final Names objectives;
  private final StepReader reader;
  private final Names agents;
  private final Names actions;
  private final Optional<Narrator> narrator;
  private boolean over;

  /** The step that was just refused, whose outcome the next line may name alone. */
  private String undecided = "";

  /** Without a narrator, nothing is said. */
  Session(Playthrough play, Supplier<String> saving, Optional<Narrator> narrator) {
    this.saving = saving;
    this.objectives = new Names(play.game().objectives());
    this.play = play;
    this.reader = new StepReader(play.game());
    this.agents = new Names(play.game().agents());
    this.actions = new Names(play.game().actions());
    this.narrator = narrator;
  }

  boolean isOver() {
    return over;
  }

  void obey(String line) throws StepException {
    Optional<String> file = fileToSave(line);
    if (file.isPresent()) {
      SaveFile.write(file.get(), saving.get());
      narrator.ifPresent(it -> it.say("Saved to " + Style.harmless(file.get()) + "."));
      return;
    }
    String text = withoutComment(line);
    OptionalInt actor = reader.actorOf(text);
    List<String> words = StepReader.words(text);
    Optional<Step> answer = words.size() == 1 ? answer(words.get(0)) : Optional.empty();
    undecided = "";
    if (answer.isPresent()) {
      take(answer.get());
    } else if (actor.isPresent()) {
      Optional<Turn> turn = play.takeTurn(actor.getAsInt());
      narrator.ifPresent(it -> turn.ifPresentOrElse(it::took, () -> it.waited(actor.getAsInt())));
    } else if (words.size() > 1 || text.contains(":")) {
      take(reader.read(text));
    } else if (words.size() == 1) {
      obeyWord(words.get(0));
    }
  }

  /** Where the game has a {@code save} of its own, a file is told by its dot, slash or quotes. */
  private Optional<String> fileToSave(String line) {
    Matcher command = SAVING.matcher(line);
    if (!command.matches()) {
      return Optional.empty();
    }
    Matcher quoted = QUOTED.matcher(command.group(1));
    if (quoted.matches()) {
      return Optional.of(quoted.group(2));
    }
    String name = command.group(1).replaceFirst("\\s(#|//).*", "").strip();
    boolean isTheGames =
        Stream.of(actions, agents, new Names(play.game().story().abilities()))
            .anyMatch(names -> names.idOf(SAVE) != Names.UNKNOWN);
    return isTheGames && !withoutComment(line).matches(".*[./\\\\].*")
        ? Optional.empty()
        : Optional.of(name);
  }

  /** After a deed of the player's, {@code #2} tells which of that name is meant. */
  private String withoutComment(String line) {
    String text = line.replaceFirst("//.*", "");
    Matcher numbered = NUMBERED.matcher(text);
    return numbered.lookingAt()
            && reader.find(numbered.group(1)).filter(Step.Do.class::isInstance).isPresent()
        ? numbered.group()
        : text.replaceFirst("#.*", "");
  }

  /** An outcome that is named like a command needs its brackets. */
  private Optional<Step> answer(String word) {
    return undecided.isEmpty() || COMMANDS.contains(word)
        ? Optional.empty()
        : reader
            .find(undecided + (word.startsWith("(") ? word : "(" + word + ")"))
            .filter(step -> step.outcomeName().isPresent());
  }

  private void obeyWord(String word) throws StepException {
    switch (word) {
      case "steps" -> narrator.ifPresent(Narrator::allSteps);
      case "status" -> narrator.ifPresent(Narrator::status);
      case "hint" -> narrator.ifPresent(Narrator::hints);
      case "undo" -> {
        Optional<Turn> undone = play.undo();
        narrator.ifPresent(it -> it.undid(undone));
      }
      case "restart" -> {
        play.steps().forEach(step -> play.undo());
        narrator.ifPresent(Narrator::restarted);
      }
      case "help", "?" -> narrator.ifPresent(it -> it.say(HELP));
      case "quit", "exit" -> over = true;
      default -> obeyName(word);
    }
  }

  private void obeyName(String word) throws StepException {
    if (word.matches("[0-9]{1,9}")) {
      take(numbered(Integer.parseInt(word)));
    } else if (agents.idOf(word) != Names.UNKNOWN) {
      narrator.ifPresent(it -> it.stepsOn(agents.idOf(word)));
    } else if (actions.idOf(word) != Names.UNKNOWN
        || word.equals(Step.GO)
        || word.equals(Step.CHOOSE)) {
      take(reader.read(word));
    } else if (objectives.idOf(word) != Names.UNKNOWN) {
      narrator.ifPresent(it -> it.quest(objectives.idOf(word)));
    } else if (word.equals(SAVE)) {
      throw new StepException("'save' needs a file, as in 'save stuck.save'");
    } else {
      String hint = Spelling.hint(word, COMMANDS);
      throw new StepException(
          "'" + word + "' is no step and no command" + (hint.isEmpty() ? "; try 'help'" : hint));
    }
  }

  private Step numbered(int number) throws StepException {
    List<Step> possible = play.choices();
    if (number < 1 || number > possible.size()) {
      throw new StepException("there is no step " + number + "; the list has " + possible.size());
    }
    return possible.get(number - 1);
  }

  private void take(Step step) throws StepException {
    undecided = step.unrolled().text(play.game());
    Turn turn = play.take(step);
    undecided = "";
    narrator.ifPresent(it -> it.took(turn));
  }
}
