package dev.colonnade.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.consumers.harness.Ecj;
import dev.colonnade.consumers.harness.Jdk;
import dev.colonnade.consumers.harness.Project;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Generated classes extend ours, whose own supertypes lie in packages that are not exported. */
class ModulesTest {
  private static final String MAIN = "fleet/" + Fleet.MAIN;

  @Test
  void aNamedModuleCompilesWithoutAWarningAndRunsAsAJlinkImage() throws IOException {
    Project project = Project.of("jlink", "fleet", "new-shapes", "fleet-module");
    Path image = project.file("image");

    assertThat(project.compileModule(Jdk.CURRENT.javac()).run()).isEmpty();
    Jdk.CURRENT
        .tool("jlink")
        .with("--module-path", Project.withRuntime(project.classes()), "--add-modules", "fleet")
        .with("--output", image)
        .run();

    assertThat(new Jdk(image).java().with("--module", MAIN).run()).isEqualTo(Fleet.REPORT);
    assertThat(new Jdk(image).java().with("--module", "fleet/" + Patrol.MAIN).run())
        .isEqualTo(Patrol.REPORT);
    assertThat(new Jdk(image).java().with("--list-modules").run().lines())
        .map(module -> module.replaceFirst("@.*", ""))
        .containsExactlyInAnyOrder("fleet", "dev.colonnade", "java.base", "java.logging");
  }

  @Test
  void jdk25CompilesANamedModuleWithoutAWarning() throws IOException {
    Project project = Project.of("module-25", "fleet", "new-shapes", "fleet-module");

    assertThat(project.compileModule(Jdk.version25().javac()).run()).isEmpty();

    assertThat(run(project, Jdk.version25())).isEqualTo(Fleet.REPORT);
  }

  /** Its command line leaves any processor's output outside the module, so javac generates. */
  @Test
  void eclipsesCompilerCompilesTheGeneratedSourcesInANamedModule() throws IOException {
    Project project = Project.of("module-ecj", "fleet", "new-shapes", "fleet-module");
    project.compileModule(Jdk.CURRENT.javac().with("-proc:only")).run();

    assertThat(
            project
                .compileModule(Ecj.compiler().with("-proc:none", project.files("generated")))
                .run())
        .isEmpty();

    assertThat(run(project, Jdk.CURRENT)).isEqualTo(Fleet.REPORT);
  }

  private static String run(Project project, Jdk jdk) throws IOException {
    return jdk.java()
        .with("--module-path", Project.withRuntime(project.classes()), "--module", MAIN)
        .run();
  }
}
