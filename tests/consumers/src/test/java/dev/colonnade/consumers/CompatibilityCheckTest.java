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

/** Runs the "compatibility" profile on a module's released classes, with some types replaced. */
class CompatibilityCheckTest {
  private static final Path RELEASE = Places.released("0.2.0");

  @Test
  void aRemovedMethodOfTheSpiOrForToolsBreaksTheBuild() throws IOException {
    Project runtime = released("runtime", "removed");
    replace(runtime, "dev.colonnade.spi", "interface", "Slot", "{ Object columns(); }");
    replace(runtime, "dev.colonnade.dynamic", "final class", "PrefabBuilder", "{}");

    assertThat(build(runtime).runToFailure())
        .contains("dev.colonnade.spi.Slot.row():METHOD_REMOVED")
        .contains("dev.colonnade.dynamic.PrefabBuilder.spawn():METHOD_REMOVED");
  }

  @Test
  void aRemovedMethodOfAnAddOnBreaksTheBuild() throws IOException {
    Project spatial = released("addons/spatial", "add-on");
    replace(spatial, "dev.colonnade.spatial", "final class", "Axis", "{}");

    assertThat(build(spatial).runToFailure())
        .contains("dev.colonnade.spatial.Axis.unbounded():METHOD_REMOVED");
  }

  @Test
  void aMethodAddedToAHookBreaksTheBuild() throws IOException {
    Project runtime = released("runtime", "hook");
    replace(
        runtime,
        "dev.colonnade",
        "interface",
        "Hook",
        "<T> { void accept(Entity e, T value); int more(); }");
    replace(
        runtime,
        "dev.colonnade.dynamic",
        "interface",
        "DynamicHook",
        "{ void accept(dev.colonnade.Entity e, dev.colonnade.Entity target,"
            + " DynamicValue old, DynamicValue value); int more(); }");

    assertThat(build(runtime).runToFailure())
        .contains("dev.colonnade.Hook.more():METHOD_ADDED_TO_INTERFACE")
        .contains("dev.colonnade.dynamic.DynamicHook.more():METHOD_ADDED_TO_INTERFACE");
  }

  @Test
  void anInterfaceThatColonnadeImplementsMayGainAMethodAndAnInternalClassMayChange()
      throws IOException {
    Project runtime = released("runtime", "allowed");
    replace(
        runtime,
        "dev.colonnade",
        "interface",
        "Subscription",
        "extends AutoCloseable { void close(); int more(); }");
    replace(runtime, "dev.colonnade.internal.util", "final class", "Bits", "{}");

    assertThat(build(runtime).run())
        .contains("(exported)", "(implemented-by-users)", "(exported-in-0.1.0)");
  }

  private static Project released(String module, String purpose) throws IOException {
    Project root = Project.of("compatibility-" + purpose);
    for (String pom : new String[] {"pom.xml", module + "/pom.xml"}) {
      root.write(pom, Files.readString(Places.ROOT.resolve(pom)));
    }
    Project project = new Project(root.file(module));
    Path jar = RELEASE.resolve("colonnade-" + project.folder().getFileName() + ".jar");
    Path classes = Files.createDirectories(project.file("target/classes"));
    Jdk.CURRENT.tool("jar").in(classes).with("--extract", "--file", jar, "dev").run();
    return project;
  }

  private static void replace(
      Project project, String packageName, String kind, String type, String body)
      throws IOException {
    project.write(
        "src/main/java/" + type + ".java",
        "package %s; public %s %s %s".formatted(packageName, kind, type, body));
  }

  private static Command build(Project project) throws IOException {
    return Installation.get()
        .maven(project.folder())
        .with("verify", "-Pcompatibility", "-Dreleased=" + RELEASE.getParent());
  }
}
