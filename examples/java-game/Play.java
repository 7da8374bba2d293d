import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Scanner;

/** A text adventure whose rules are all in the exported {@code LighthouseWorld}. */
public final class Play {
  private static final Path SAVE = Path.of("lighthouse.save");

  private LighthouseWorld world = new LighthouseWorld();

  public static void main(String[] args) {
    new Play().run(new Scanner(System.in));
  }

  private void run(Scanner input) {
    System.out.println(LighthouseWorld.TITLE);
    while (world.statusOf(LighthouseWorld.Quest.VICTORY) == LighthouseWorld.Status.OPEN) {
      List<LighthouseWorld.Step> steps = world.possibleSteps();
      System.out.printf("%nCoins: %d%n", world.valueOf(LighthouseWorld.Counter.COINS));
      for (int i = 0; i < steps.size(); i++) {
        System.out.printf("  %d. %s%n", i + 1, steps.get(i));
      }
      System.out.print("A number, save or load> ");
      if (!input.hasNext()) {
        return;
      }
      try {
        obey(input.next(), steps);
      } catch (IOException | IllegalArgumentException problem) {
        System.out.println("That did not work: " + problem.getMessage());
      }
    }
    System.out.println("The lamp burns again, and the boats come home.");
  }

  private void obey(String word, List<LighthouseWorld.Step> steps) throws IOException {
    int number = word.matches("[0-9]{1,3}") ? Integer.parseInt(word) : 0;
    if (word.equals("save")) {
      Files.writeString(SAVE, world.save());
    } else if (word.equals("load")) {
      world = LighthouseWorld.load(Files.readString(SAVE));
    } else if (number >= 1 && number <= steps.size()) {
      LighthouseWorld.Step step = steps.get(number - 1);
      world.take(step);
      System.out.printf("%s is now %s.%n", step.agent, world.stateOf(step.agent));
    } else {
      System.out.println("That is not on the list.");
    }
  }
}
