package dev.colonnade.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.consumers.harness.Jdk;
import dev.colonnade.consumers.harness.Places;
import dev.colonnade.consumers.harness.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A tour's package {@code tour.data} is a library, whose schema the rest of it includes. */
class ReleasedTourTest {
  private static final Map<Tour, Project> BUILT = new EnumMap<>(Tour.class);

  @ParameterizedTest
  @EnumSource
  void itsJarRunsOnTodaysLibraries(Tour tour) throws IOException {
    tour.assertPasses(tour.jar());
  }

  @ParameterizedTest
  @EnumSource
  void itsSourceCompilesWithoutAWarningAndGivesTheSameResults(Tour tour) throws IOException {
    tour.assertPasses(builtToday(tour).classes());
  }

  @ParameterizedTest
  @EnumSource
  void itsReleasedCodeWorksOnTodaysRecords(Tour tour) throws IOException {
    Project records = builtToday(tour);
    Path library = records.file("library");
    Path data = Files.createDirectories(library.resolve("tour/data"));
    PathUtils.copyDirectory(records.classes().resolve("tour/data"), data);

    tour.assertPasses(library, tour.jar());
  }

  @ParameterizedTest
  @EnumSource
  void aSchemaOfTodayIncludesItsReleasedOne(Tour tour) throws IOException {
    Project project = tour.source("mixed");
    PathUtils.deleteDirectory(project.file("src/main/java/tour/data"));
    Path library = Files.createDirectory(project.file("library"));
    Jdk.CURRENT.tool("jar").in(library).with("--extract", "--file", tour.jar(), "tour/data").run();

    tour.compileWithoutAWarning(project, library);

    tour.assertPasses(library, project.classes());
  }

  @Test
  void aPrefabThatWasSavedByAReleaseKeepsItsMeaning() throws IOException {
    Path[] jar = {Tour.V0_2_0.jar()};
    Path prefab = Places.released("0.2.0", "ship.prefab");

    assertThat(Tour.V0_2_0.run(jar, "tour.SavedPrefab", "check", prefab))
        .isEqualTo("saved prefab: 2 checks\n");
  }

  private static synchronized Project builtToday(Tour tour) throws IOException {
    if (!BUILT.containsKey(tour)) {
      Project project = tour.source("today");
      tour.compileWithoutAWarning(project);
      BUILT.put(tour, project);
    }
    return BUILT.get(tour);
  }
}
