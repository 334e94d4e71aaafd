package dev.colonnade.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.consumers.harness.Installation;
import dev.colonnade.consumers.harness.Jars;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArtifactsTest {
  private static final List<String> MODULES =
      List.of("runtime", "processor", "spatial", "json", "inspector");

  @Test
  void thePomsNameTheLicenceAndNeedNoParent() throws IOException {
    for (String module : MODULES) {
      assertThat(Installation.get().file(module, ".pom"))
          .content()
          .contains("<name>Apache-2.0</name>", "<description>")
          .doesNotContain("<parent>", "${", "<scope>test</scope>");
    }
  }

  @Test
  void theRuntimeAndProcessorBringNothingElseIntoAUsersBuild() throws IOException {
    for (String module : List.of("runtime", "processor")) {
      assertThat(Installation.get().file(module, ".pom")).content().doesNotContain("<dependency>");
    }
  }

  @Test
  void theJarsHoldTheLicenceAndOnlyClassesOfOurOwnPackages() throws IOException {
    for (String module : MODULES) {
      assertThat(names(module, ".jar"))
          .contains("META-INF/LICENSE")
          .allMatch(name -> name.matches("(dev/colonnade/|META-INF/|module-info).*"));
    }
  }

  @Test
  void javaPoetIsRelocatedAndKeepsItsLicence() throws IOException {
    Map<String, String> jar = Jars.contents(Installation.processor());

    assertThat(jar.keySet()).contains("dev/colonnade/processor/javapoet/JavaFile.class");
    assertThat(jar.keySet())
        .filteredOn(name -> name.endsWith(".class"))
        .noneMatch(name -> jar.get(name).contains("com/palantir"));
    assertThat(jar.get("META-INF/NOTICE")).contains("JavaPoet");
    assertThat(jar.get("META-INF/licenses/javapoet-LICENSE.txt")).contains("Apache License");
  }

  @ParameterizedTest
  @CsvSource({
    "runtime, dev.colonnade/, dev/colonnade/World",
    "processor, '', dev/colonnade/processor/ColonnadeProcessor",
    "spatial, dev.colonnade.spatial/, dev/colonnade/spatial/Grid2",
    "json, dev.colonnade.json/, dev/colonnade/json/Scene",
    "inspector, dev.colonnade.inspector/, dev/colonnade/inspector/Inspector"
  })
  void sourcesAndJavadocComeWithEachJar(String module, String javadocFolder, String type)
      throws IOException {
    assertThat(names(module, "-sources.jar")).contains(type + ".java");
    assertThat(names(module, "-javadoc.jar"))
        .contains(javadocFolder + type + ".html")
        .noneMatch(name -> name.contains("/internal/"));
  }

  @Test
  void theInspectorHoldsItsPageWithPreactsLicenceAndItsSourcesHoldThePageWithItsTypes()
      throws IOException {
    String page = "dev/colonnade/inspector/page/";

    assertThat(names("inspector", ".jar"))
        .contains(page + "index.html", page + "lib/preact/LICENSE")
        .noneMatch(name -> name.endsWith(".d.ts"));
    assertThat(names("inspector", "-sources.jar"))
        .contains(page + "index.html", page + "main.js", page + "protocol.d.ts");
  }

  @Test
  void aBuildInAnotherFolderTimeZoneAndLocaleGivesTheSameBytes() throws IOException {
    Installation other =
        Installation.create(
            "elsewhere", "-Duser.timezone=Asia/Tokyo", "-Duser.language=de", "-Duser.country=DE");

    for (String module : MODULES) {
      for (String ending : List.of(".pom", ".jar", "-sources.jar", "-javadoc.jar")) {
        assertThat(other.file(module, ending))
            .hasSameBinaryContentAs(Installation.get().file(module, ending));
      }
    }
  }

  private static Set<String> names(String module, String ending) throws IOException {
    return Jars.contents(Installation.get().file(module, ending)).keySet();
  }
}
