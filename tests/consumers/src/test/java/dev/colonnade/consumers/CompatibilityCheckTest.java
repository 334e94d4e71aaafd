package dev.colonnade.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.consumers.harness.Command;
import dev.colonnade.consumers.harness.Installation;
import dev.colonnade.consumers.harness.Jdk;
import dev.colonnade.consumers.harness.Places;
import dev.colonnade.consumers.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Runs the runtime's "compatibility" profile on the released classes, with one type replaced. */
class CompatibilityCheckTest {
  private static final Path RELEASE = Places.released("0.1.0", "colonnade-runtime.jar");

  @Test
  void aRemovedSpiMethodBreaksTheBuild() throws IOException {
    Command build = buildWith("dev.colonnade.spi", "Slot", "{ Object columns(); }");

    assertThat(build.runToFailure()).contains("dev.colonnade.spi.Slot.row():METHOD_REMOVED");
  }

  @Test
  void aMethodAddedToAHookBreaksTheBuild() throws IOException {
    Command build =
        buildWith("dev.colonnade", "Hook", "<T> { void accept(Entity e, T value); int more(); }");

    assertThat(build.runToFailure())
        .contains("dev.colonnade.Hook.more():METHOD_ADDED_TO_INTERFACE");
  }

  @Test
  void anInterfaceThatColonnadeImplementsMayGainAMethod() throws IOException {
    Command build = buildWith("dev.colonnade", "Checkpoint", "{ Time time(); int more(); }");

    assertThat(build.run()).contains("(exported)", "(implemented-by-users)");
  }

  private static Command buildWith(String packageName, String type, String body)
      throws IOException {
    Project project = Project.of("compatibility-" + type);
    for (String pom : new String[] {"pom.xml", "runtime/pom.xml"}) {
      project.write(pom, Files.readString(Places.ROOT.resolve(pom)));
    }
    Path classes = Files.createDirectories(project.file("runtime/target/classes"));
    Jdk.CURRENT.tool("jar").in(classes).with("--extract", "--file", RELEASE, "dev").run();
    project.write(
        "runtime/src/main/java/" + type + ".java",
        "package %s; public interface %s %s".formatted(packageName, type, body));
    return Installation.get()
        .maven(project.file("runtime"))
        .with("verify", "-Pcompatibility", "-Dreleased.jar=" + RELEASE);
  }
}
