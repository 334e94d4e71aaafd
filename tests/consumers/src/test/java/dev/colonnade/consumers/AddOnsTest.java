package dev.colonnade.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.consumers.harness.Command;
import dev.colonnade.consumers.harness.Jdk;
import java.io.IOException;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.lang.module.ResolvedModule;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AddOnsTest {
  private static final String REPORT =
      """
      key at 5.0
      on 127.0.0.1
      served /
      served /main.js
      served /lib/preact/preact.module.js
      answered status
      answered schema
      answered trends
      answered tables
      answered entities
      """;

  @Test
  void theirPomsBringColonnadeAndJacksonAndNothingElse() throws IOException {
    assertThat(AddOns.get().libraries())
        .map(jar -> jar.getFileName().toString().replaceFirst("-\\d.*", ""))
        .containsExactlyInAnyOrder(
            "colonnade-runtime",
            "colonnade-spatial",
            "colonnade-json",
            "colonnade-inspector",
            "jackson-annotations",
            "jackson-core",
            "jackson-databind");
  }

  @Test
  void aProgramUsesAllThreeOnTheClassPath() throws IOException {
    assertThat(Jdk.CURRENT.java().with("-cp", path(), "cave.Main").run()).isEqualTo(REPORT);
  }

  @Test
  void aModuleUsesAllThreeInAJlinkImage() throws IOException {
    Path image = AddOns.get().project().file("image");

    Jdk.CURRENT
        .tool("jlink")
        .with("--module-path", path(), "--add-modules", "cave", "--output", image)
        .run();

    assertThat(new Jdk(image).java().with("--module", "cave/cave.Main").run()).isEqualTo(REPORT);
  }

  @Test
  void eachRequiresOnlyTheJdkModulesThatTheManualNames() throws IOException {
    assertThat(jdkModulesOf("dev.colonnade.spatial")).containsOnly("java.base", "java.logging");
    assertThat(jdkModulesOf("dev.colonnade.json")).containsOnly("java.base", "java.logging");
    assertThat(jdkModulesOf("dev.colonnade.inspector"))
        .containsOnly("java.base", "java.logging", "jdk.httpserver");
  }

  private static Stream<String> jdkModulesOf(String module) throws IOException {
    ModuleFinder libraries = ModuleFinder.of(AddOns.get().libraries().toArray(Path[]::new));
    return Configuration.empty()
        .resolve(libraries, ModuleFinder.ofSystem(), Set.of(module))
        .modules()
        .stream()
        .map(ResolvedModule::name)
        .filter(name -> libraries.find(name).isEmpty());
  }

  private static String path() throws IOException {
    AddOns addOns = AddOns.get();
    Stream<Path> classes = Stream.of(addOns.project().file("target/classes"));
    return Command.path(Stream.concat(classes, addOns.libraries().stream()).toArray(Path[]::new));
  }
}
