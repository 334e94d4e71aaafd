package dev.colonnade.json;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses ADD_ON =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.colonnade.json");

  @Test
  void theAddOnUsesColonnadesPublicApiAlone() {
    classes()
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "dev.colonnade",
            "dev.colonnade.dynamic",
            "dev.colonnade.json..",
            "com.fasterxml.jackson..",
            "org.jspecify..",
            "java..")
        .check(ADD_ON);
  }

  @Test
  void noPackagesDependOnEachOther() {
    slices().matching("dev.colonnade.(**)").should().beFreeOfCycles().check(ADD_ON);
  }
}
