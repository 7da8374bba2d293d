package org.fsmgen.runtime;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String ROOT = "org.fsmgen.runtime.";
  private static final List<String> LAYERS =
      List.of(
          "model",
          "table",
          "play",
          "analysis",
          "score",
          "evolve",
          "playtest",
          "plan",
          "cast",
          "story",
          "io");
  private static final JavaClasses RUNTIME =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("org.fsmgen.runtime");

  @Test
  void eachPackageUsesOnlyThoseBeforeIt() {
    for (int i = 0; i < LAYERS.size() - 1; i++) {
      String[] later =
          LAYERS.stream().skip(i + 1L).map(layer -> ROOT + layer + "..").toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage(ROOT + LAYERS.get(i) + "..")
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(later)
          .check(RUNTIME);
    }
  }

  @Test
  void everyPackageHasItsPlace() {
    assertThat(RUNTIME.stream().map(type -> type.getPackageName().split("\\.")[3]).distinct())
        .containsExactlyInAnyOrderElementsOf(LAYERS);
  }

  @Test
  void noPackagesFormACircle() {
    slices().matching(ROOT + "(**)").should().beFreeOfCycles().check(RUNTIME);
  }
}
