package org.fsmgen.dsl.validation;

import com.google.common.collect.Iterables;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.fsmgen.dsl.diagnostics.Code;
import org.fsmgen.dsl.game.AgentDecl;
import org.fsmgen.dsl.game.GamePackage;
import org.fsmgen.dsl.game.OutcomeDecl;
import org.fsmgen.dsl.game.RemovedDecl;
import org.fsmgen.dsl.game.RenamedDecl;
import org.fsmgen.dsl.game.Symbol;
import org.fsmgen.dsl.lowering.RenameLowering;
import org.fsmgen.dsl.resource.Positions;
import org.fsmgen.dsl.scoping.Symbols;
import org.fsmgen.dsl.syntax.Kind;
import org.fsmgen.jobs.report.Prose;
import org.fsmgen.runtime.model.Keywords;
import org.fsmgen.runtime.model.Removed;
import org.fsmgen.runtime.model.Renamed;
import org.fsmgen.runtime.playtest.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * Checks that {@code renamed} and {@code removed} lines name what is gone, and lead to what is
 * there.
 */
record RenameChecks(Tree tree, Findings findings) {
  private static final String WITH_ITS_QUEST =
      "a stage is written with its quest, as in 'Debt.Asked', and a flag with its item; nothing else has a dot";
  private static final String WITH_ITS_ITEM = "a flag is written with its item, as in 'Lamp.lit'";

  void run() {
    List<RenamedDecl> lines = tree.every(RenamedDecl.class);
    List<RemovedDecl> removals = tree.every(RemovedDecl.class);
    if (lines.isEmpty() && removals.isEmpty()) {
      return;
    }
    Map<String, Set<String>> declared = namesByKind();
    RenameLowering lowering = new RenameLowering(tree.sources());
    Set<String> loners = new HashSet<>();
    tree.every(AgentDecl.class).stream()
        .filter(agent -> agent.getGroup() == null)
        .forEach(agent -> loners.add(Symbols.nameOf(agent)));
    Set<String> seen = new HashSet<>();
    for (RenamedDecl line : lines) {
      Renamed rename = lowering.lower(line).orElse(null);
      Set<String> names = declared.getOrDefault(line.getKind(), Set.of());
      if (rename == null) {
        refuse(
            line,
            GamePackage.Literals.RENAMED_DECL__KIND,
            "say what was renamed: "
                + Prose.eitherOfAll(
                    Arrays.stream(Renamed.Kind.values()).map(Keywords::of).toList()));
      } else if (rename.from().contains(".") != rename.kind().owner().isPresent()) {
        refuse(
            line,
            GamePackage.Literals.RENAMED_DECL__FROM,
            rename.kind() == Renamed.Kind.FLAG ? WITH_ITS_ITEM : WITH_ITS_QUEST);
      } else if (names.contains(rename.from())) {
        refuse(
            line,
            GamePackage.Literals.RENAMED_DECL__FROM,
            stillHas(line.getKind() + " " + rename.from()));
      } else if (!seen.add(line.getKind() + " " + rename.from())) {
        refuse(
            line,
            GamePackage.Literals.RENAMED_DECL__FROM,
            rename.from() + " is renamed already; remove one of the lines");
      } else if (!names.contains(rename.to())
          && !(rename.kind() == Renamed.Kind.GROUP && loners.contains(rename.to()))
          && !lowering.leadsToARemoval(rename)
          && !tree.sources().isPart()) {
        refuse(
            line,
            GamePackage.Literals.RENAMED_DECL__TO,
            "the game has no "
                + line.getKind()
                + " "
                + rename.to()
                + Spelling.hint(rename.to(), names));
      } else if (rename.kind().owner().isPresent()
          && !ownerOf(rename.from()).equals(ownerOf(rename.to()))) {
        String owner = Keywords.of(rename.kind().owner().orElseThrow());
        refuse(
            line,
            GamePackage.Literals.RENAMED_DECL__TO,
            "a %s stays in its %s; if that was renamed too, say so with 'renamed %s'"
                .formatted(line.getKind(), owner, owner));
      }
    }
    for (RemovedDecl line : removals) {
      check(
          line,
          lowering.lower(line).orElse(null),
          declared.getOrDefault(line.getKind(), Set.of()),
          seen);
    }
  }

  private Map<String, Set<String>> namesByKind() {
    Map<String, Set<String>> declared = new HashMap<>();
    for (Symbol symbol : Iterables.concat(tree.symbols(), tree.every(OutcomeDecl.class))) {
      Kind kind = Kind.of(symbol);
      Symbol owner = kind.isOwned() ? Kind.ownerOf(symbol) : null;
      declared
          .computeIfAbsent(RenameLowering.word(kind), key -> new LinkedHashSet<>())
          .add((owner == null ? "" : Symbols.nameOf(owner) + ".") + Symbols.nameOf(symbol));
    }
    return declared;
  }

  private void check(
      RemovedDecl line, @Nullable Removed removed, Set<String> names, Set<String> renamed) {
    EStructuralFeature thing = GamePackage.Literals.REMOVED_DECL__THING;
    if (removed == null) {
      refuse(
          line,
          GamePackage.Literals.REMOVED_DECL__KIND,
          "say what was removed, of the things that a save holds: "
              + Prose.eitherOfAll(Arrays.stream(Removed.Kind.values()).map(Keywords::of).toList()));
    } else if (removed.name().contains(".") != (removed.kind() == Removed.Kind.STAGE)) {
      refuse(line, thing, WITH_ITS_QUEST);
    } else if (names.contains(removed.name())) {
      refuse(line, thing, stillHas(removed.text()));
    } else if (renamed.contains(removed.text())) {
      refuse(line, thing, removed.name() + " is renamed too; remove one of the lines");
    }
  }

  private static String stillHas(String thing) {
    return "the game still has the "
        + thing
        + ", so a save could mean either; give that another name, or remove this line";
  }

  private static String ownerOf(String name) {
    return name.substring(0, name.indexOf('.') + 1);
  }

  private void refuse(EObject line, EStructuralFeature feature, String message) {
    findings.add(Code.INVALID_RENAME, Positions.of(line, feature), message);
  }
}
