package org.fsmgen.tests.save;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.fsmgen.runtime.play.World;
import org.fsmgen.runtime.save.Campaign;
import org.fsmgen.runtime.save.Result;
import org.fsmgen.runtime.save.SaveException;
import org.fsmgen.runtime.table.Table;
import org.fsmgen.runtime.variable.Variables;
import org.fsmgen.tests.Games;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a save keeps of flags, traits, goals and draws, and what a patch makes of that. */
class CharacterSavesTest {
  private static final String GAME =
      """
      game "Chores" generate none
      traits fed
      ability bake: good  ability steal: bad  ability eat
      item Oven { flags lit, warm
        to bake if not lit then lit
        to steal if lit then warm, not lit }
      item Loaf { to eat if Oven.warm then self.fed, not Oven.warm }
      agent Nan { can any  wants Oven.lit  wants Oven.warm  wants self.fed }
      """;

  private static final String GOALS = "wants Oven.lit  wants Oven.warm";

  @Test
  void aSaveHoldsAllThatACharacterHasDone() throws SaveException {
    Campaign play = after(2);
    assertThat(play.save())
        .contains(" item:Oven:flag:lit=false item:Oven:flag:warm=true ")
        .contains(" agent:@player:trait:fed=false agent:Nan:trait:fed=false ")
        .containsPattern(" agent:Nan:done=\\w{12}-\\w{12} agent:Nan:draw=@none ");
    assertThat(Campaign.load(Games.written(GAME), play.save()).save()).isEqualTo(play.save());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "wants Oven.warm  wants Oven.lit | 2",
        "wants Oven.lit | 1",
        "keeps not self.fed  wants Oven.lit  wants Oven.warm | 2",
        "wants Oven.lit  wants Oven.lit and Oven.warm  wants Oven.warm | 1",
        "wants Oven.lit  wants Oven.warm  wants Oven.lit | 2",
        "wants Oven.lit  wants Oven.warm or self.fed | 2",
        "wants Oven.lit or self.fed  wants Oven.warm | 0",
      })
  void goalsStayDoneUpToTheFirstThatIsNewAndDoesNotHold(String goals, int done)
      throws SaveException {
    World loaded =
        Campaign.load(Games.written(GAME.replace(GOALS, goals)), after(2).save()).world();
    assertThat(loaded.get(loaded.variables().done(0))).isEqualTo(done);
  }

  /** The marks are a stored format. */
  @Test
  void aStoredSaveKeepsItsDoneGoalsAndItsDraw() throws SaveException {
    String stored =
        "fsmgen-save 2 0 game:Market+day agent:Grubb:done=ce99e1de2d00 agent:Grubb:draw=c9d218efbad5 agent:Grubb:ability:steal=refusing end=3";
    Table table =
        Games.written(
            """
            game "Market day" places Square  player at Square  facts Gossip  counter Grain 0..5
            ability beg: good  ability steal: bad
            agent Grubb { can any  wants knows Gossip  wants self at Square and Grain > 0 }
            """);
    World world = Campaign.load(table, stored).world();
    Variables variables = world.variables();
    assertThat(
            IntStream.of(variables.done(0), variables.draw(0), variables.refusal(0, 1))
                .map(world::get))
        .containsExactly(1, 2, 1);
  }

  @Test
  void renamesCarryItAll() throws SaveException {
    String twoSteps = GAME.replace(GOALS, "wants Oven.lit  wants Oven.warm and Oven.lit");
    Campaign play = Campaign.start(Games.written(twoSteps));
    takeATurn(play);
    takeATurn(play);
    assertThat(play.save()).containsPattern("draw=\\w{12} ");
    String save = play.save().replace("bake=willing", "bake=refusing");
    Table renamed =
        Games.written(
            twoSteps.replace("Oven", "Kiln").replace("Nan", "Gran").replace("bake", "fire")
                + "renamed item Oven to Kiln  renamed agent Nan to Gran  renamed ability bake to fire");
    Campaign loaded = Campaign.load(renamed, save);
    assertThat(valuesOf(loaded)).isEqualTo(valuesOf(Campaign.load(Games.written(twoSteps), save)));
    assertThat(loaded.save()).contains("agent:Gran:ability:fire=refusing");
  }

  @Test
  void whatAPatchRemovesIsDroppedWithoutAWord() throws SaveException {
    Table bare = Games.written("game \"Chores\" items Oven, Loaf  agent Nan {}");
    assertThat(Campaign.load(bare, after(2).save()).dropped()).isEmpty();
  }

  @Test
  void goalsAreReviewedWhenASaveWithoutThemLoads() throws SaveException {
    String old = "fsmgen-save 2 0 game:Chores item:Oven:flag:lit=true end=1";
    assertThat(Campaign.load(Games.written(GAME), old).result().changes())
        .containsExactly(new Result.Change("goal", "Nan", "", "Oven.lit"));
  }

  private static List<Integer> valuesOf(Campaign play) {
    World world = play.world();
    return IntStream.range(0, world.variables().playCount()).map(world::get).boxed().toList();
  }

  private static Campaign after(int turns) {
    Campaign play = Campaign.start(Games.written(GAME));
    IntStream.range(0, turns).forEach(turn -> takeATurn(play));
    return play;
  }

  private static void takeATurn(Campaign play) {
    assertThat(play.takeTurn(0, () -> 0)).isPresent();
  }
}
