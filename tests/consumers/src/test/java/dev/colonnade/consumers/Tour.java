package dev.colonnade.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.consumers.harness.Jdk;
import dev.colonnade.consumers.harness.Places;
import dev.colonnade.consumers.harness.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Each release's program, which uses all that the release added and checks its own results. */
enum Tour {
  V0_1_0(
      "0.1.0",
      false,
      """
      values: 33 checks
      changes: 54 checks
      hooks: 5 checks
      queries: 22 checks
      relations: 20 checks
      systems: 11 checks
      saves: 18 checks
      old saves: 6 checks
      """),
  V0_2_0(
      "0.2.0",
      true,
      """
      walks: 20 checks
      schedules: 23 checks
      random numbers: 28 checks
      hooks: 11 checks
      indexes: 17 checks
      prefabs: 27 checks
      tools: 44 checks
      grids: 17 checks
      scenes: 26 checks
      inspector: 7 checks
      """);

  private final String version;
  private final boolean usesAddOns;
  private final String report;

  Tour(String version, boolean usesAddOns, String report) {
    this.version = version;
    this.usesAddOns = usesAddOns;
    this.report = report;
  }

  Path jar() {
    return Places.released(version, "tour.jar");
  }

  /** A new project that holds the tour's source. */
  Project source(String purpose) throws IOException {
    Project project = Project.of("tour-" + version + "-" + purpose);
    project.add(Places.released(version, "tour"));
    return project;
  }

  void compileWithoutAWarning(Project project, Path... libraries) throws IOException {
    // No processor claims Jackson's annotations, which "processing" reports.
    List<String> lint = usesAddOns ? List.of("-Xlint:-processing") : List.of();
    assertThat(project.compile(Jdk.CURRENT.javac().with(lint), withAddOns(libraries)).run())
        .isEmpty();
  }

  void assertPasses(Path... classPath) throws IOException {
    assertThat(run(classPath, "tour.Main", Places.released(version))).isEqualTo(report);
  }

  /** Runs a main class with today's libraries, and returns what it printed. */
  String run(Path[] classPath, Object... mainClassAndArguments) throws IOException {
    return Jdk.CURRENT
        .java()
        .with("-cp", Project.withRuntime(withAddOns(classPath)))
        .with(mainClassAndArguments)
        .run();
  }

  private Path[] withAddOns(Path[] entries) throws IOException {
    List<Path> addOns = usesAddOns ? AddOns.get().libraries() : List.of();
    return Stream.concat(Stream.of(entries), addOns.stream()).toArray(Path[]::new);
  }
}
