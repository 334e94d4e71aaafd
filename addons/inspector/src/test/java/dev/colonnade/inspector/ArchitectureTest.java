package dev.colonnade.inspector;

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
          .importPackages("dev.colonnade.inspector");

  @Test
  void theAddOnUsesColonnadesPublicApiAlone() {
    classes()
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage(
            "dev.colonnade",
            "dev.colonnade.dynamic",
            "dev.colonnade.inspector..",
            "dev.colonnade.json",
            "com.fasterxml.jackson..",
            "com.sun.net.httpserver",
            "org.jspecify..",
            "java..")
        .check(ADD_ON);
  }

  @Test
  void noPackagesDependOnEachOther() {
    slices().matching("dev.colonnade.(**)").should().beFreeOfCycles().check(ADD_ON);
  }
}
