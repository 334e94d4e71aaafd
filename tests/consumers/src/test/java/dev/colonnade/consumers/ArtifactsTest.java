package dev.colonnade.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.consumers.harness.Installation;
import dev.colonnade.consumers.harness.Jars;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ArtifactsTest {
  private static final List<String> MODULES = List.of("runtime", "processor");

  @Test
  void thePomsNameTheLicenceAndBringNothingElseIntoAUsersBuild() throws IOException {
    for (String module : MODULES) {
      assertThat(Installation.get().file(module, ".pom"))
          .content()
          .contains("<name>Apache-2.0</name>", "<description>")
          .doesNotContain("<parent>", "<dependency>");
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

  @Test
  void sourcesAndJavadocComeWithBothJars() throws IOException {
    assertThat(names("runtime", "-sources.jar")).contains("dev/colonnade/World.java");
    assertThat(names("runtime", "-javadoc.jar"))
        .contains("dev.colonnade/dev/colonnade/World.html")
        .noneMatch(name -> name.contains("/internal/"));
    assertThat(names("processor", "-sources.jar"))
        .contains("dev/colonnade/processor/ColonnadeProcessor.java");
    assertThat(names("processor", "-javadoc.jar"))
        .contains("dev/colonnade/processor/ColonnadeProcessor.html");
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
