package org.fsmgen.studio.story;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.fsmgen.runtime.cast.AbilityBreeder;
import org.fsmgen.runtime.cast.Appearance;
import org.fsmgen.runtime.cast.AppearanceBreeder;
import org.fsmgen.runtime.cast.Cast;
import org.fsmgen.runtime.cast.Casting;
import org.fsmgen.runtime.cast.GenePool;
import org.fsmgen.runtime.cast.History;
import org.fsmgen.runtime.cast.Role;
import org.fsmgen.runtime.io.HistoryException;
import org.fsmgen.runtime.io.HistoryFile;
import org.fsmgen.runtime.model.Abilities;
import org.fsmgen.runtime.model.BodyPart;
import org.fsmgen.runtime.model.Game;
import org.fsmgen.runtime.model.Orientation;
import org.fsmgen.runtime.model.Player;
import org.fsmgen.runtime.plan.Actor;
import org.fsmgen.runtime.plan.Seeds;
import org.fsmgen.studio.project.CastSource;
import org.fsmgen.studio.project.Edition;
import org.fsmgen.studio.project.Project;
import org.fsmgen.studio.web.Call;
import org.fsmgen.studio.web.Rejection;
import org.jspecify.annotations.Nullable;

/**
 * The cast that the designer is working on. A change is a draft, which the story uses at once and
 * only finalising stores.
 */
public final class DraftCast implements CastSource {
  private record Basis(Edition edition, long seed, History history) {}

  private final Project project;

  /**
   * In the form of finalised characters, which already knows how to outlive changes to the game.
   */
  private final Map<String, History.Finalised> drafts = new HashMap<>();

  private History history = History.EMPTY;

  private final Undoing undoing = new Undoing();

  private @Nullable Basis basis;
  private @Nullable Cast cast;
  private long draws;

  public DraftCast(Project project) {
    this.project = project;
  }

  @Override
  public synchronized Cast cast(Call call) throws Rejection {
    Edition edition = project.editionOf(call);
    long seed = call.number("seed");
    try {
      history = HistoryFile.read(project.historyFile()).in(edition.game());
    } catch (HistoryException unreadable) {
      throw Rejection.impossible(unreadable.getMessage());
    }

    Basis now = new Basis(edition, seed, history);
    if (cast == null || !now.equals(basis)) {
      cast =
          new Casting(edition.game(), history.with(drafts), seed)
              .cast(AppearanceBreeder.DEFAULT_GENERATIONS);
      basis = now;
    }
    return cast;
  }

  synchronized CastView show(Call call) throws Rejection {
    return CastView.of(
        cast(call),
        history,
        drafts.keySet(),
        project.editionOf(call).picked(),
        undoing.offer(),
        project.historyFile());
  }

  synchronized CastView change(Call call) throws Rejection {
    Cast before = cast(call);
    Game game = before.game();
    int id = call.within("character", Player.ID, game.agents().size() - 1);
    long seed = call.number("seed");
    String key = History.keyOf(game, id);
    switch (call.text("change")) {
      case "add-parent" -> {
        Role shown = shown(game, id, call);
        store(it -> it.withParent(shown, seed));
      }
      case "remove-parent" -> {
        History.Parent parent = parent(call);
        store(it -> it.withoutParent(parent, seed));
        undoing.noteRemoved(parent, history);
      }
      case "finalise" -> {
        Role shown = shown(game, id, call);
        store(it -> it.finalising(shown, seed));
        undoing.noteReplaced(key, "finalising " + game.phraseFor(id) + " anew", history);
        dropDraft(key);
      }
      case "release" -> {
        String released = call.has("stray") ? call.text("stray") : key;
        store(it -> it.releasing(released));
        undoing.noteReplaced(
            released, "releasing " + (call.has("stray") ? released : game.phraseFor(id)), history);
        dropDraft(released);
      }
      case "undo" -> {
        store(undoing.of(call));
        undoing.done();
      }
      case "discard" -> dropDraft(key);
      default -> {
        Role draft = draft(before.role(id), call);
        drafts.putAll(History.EMPTY.finalising(draft, seed).finalised());
        cast = before.with(draft);
      }
    }
    project.announce();
    return show(call);
  }

  /** The character as the page shows it, which another page may have changed since. */
  private static Role shown(Game game, int id, Call call) throws Rejection {
    List<BodyPart> parts = game.story().appearance();
    List<Integer> types = call.numbers("look", 1, Integer.MAX_VALUE);
    Appearance look = Appearance.NONE;
    for (int part = 0; part < parts.size(); part++) {
      if (types.size() != parts.size() || types.get(part) > parts.get(part).types()) {
        throw Rejection.malformed("the look does not fit the game's parts");
      }
      look = look.with(parts.get(part), types.get(part));
    }
    return new Role(
        new Actor(game, id, call.numbers("abilities", 0, game.story().abilities().size() - 1)),
        look);
  }

  private Role draft(Role role, Call call) throws Rejection {
    Game game = role.actor().game();
    long seed = Seeds.derive(call.number("seed"), ++draws);
    return switch (call.text("change")) {
      case "abilities" ->
          role.withAbilities(new AbilityBreeder(new GenePool(game)).breed(recipe(call), seed));
      case "part" -> {
        BodyPart part = game.story().appearance().get(call.idIn("part", game.story().appearance()));
        yield role.withAppearance(
            role.appearance().with(part, call.within("type", 1, part.types())));
      }
      case "breed" -> {
        int generations = call.within("generations", 1, AppearanceBreeder.MOST_GENERATIONS);
        yield role.withAppearance(
            new AppearanceBreeder(game, history.parents()).offer(generations, seed));
      }
      case "surprise" -> role.withAppearance(new AppearanceBreeder(game, List.of()).offer(1, seed));
      case "reuse" ->
          role.withAppearance(role.appearance().reusing(parent(call).appearance(), game));
      default -> throw Rejection.malformed("the studio knows no such change");
    };
  }

  private static Abilities recipe(Call call) throws Rejection {
    return switch (call.text("orientation")) {
      case "good" -> new Abilities.BredMostly(Orientation.GOOD);
      case "bad" -> new Abilities.BredMostly(Orientation.BAD);
      case "random" -> new Abilities.BredAtRandom();
      default -> throw Rejection.malformed("the orientation must be good, bad or random");
    };
  }

  private History.Parent parent(Call call) throws Rejection {
    String key = call.text("parent");
    return history.parents().stream()
        .filter(parent -> CastView.keyOf(parent).equals(key))
        .findFirst()
        .orElseThrow(() -> Rejection.impossible("that parent is no longer in the history"));
  }

  private void dropDraft(String key) {
    drafts.remove(key);
    cast = null;
  }

  private void store(UnaryOperator<History> change) throws Rejection {
    try {
      Game game = Objects.requireNonNull(basis).edition().game();
      HistoryFile.update(project.historyFile(), stored -> change.apply(stored.in(game)));
    } catch (HistoryException trouble) {
      throw Rejection.impossible(String.valueOf(trouble.getMessage()));
    }
  }
}
