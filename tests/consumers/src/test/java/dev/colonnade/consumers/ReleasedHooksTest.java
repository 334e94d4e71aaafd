package dev.colonnade.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.consumers.harness.Jdk;
import dev.colonnade.consumers.harness.Places;
import dev.colonnade.consumers.harness.Project;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * Today's hooks, tools and prefabs serve code that 0.1.0 generated, which knows nothing of them.
 */
class ReleasedHooksTest {
  private static final Path TOUR = Places.released("0.1.0", "tour.jar");

  private static Project project;

  @BeforeAll
  static void buildAgainstTheReleasedJar() throws IOException {
    project = Project.of("released-hooks", "mirror");
    assertThat(project.compile(Jdk.CURRENT.javac(), TOUR).run()).isEmpty();
  }

  @Test
  void aMirrorEqualsTheWorldWhicheverWayReleasedCodeWrites() throws IOException {
    assertThat(Project.run("tour.OldWriters", TOUR, project.classes()))
        .isEqualTo(
            """
            a ref's field: 1
            a ref's set: 1
            a singleton's ref: 1
            set: 1
            a shared add: 1
            a loop: 2990
            forEach: 2990
            a sorted walk: 2990
            get: 1
            first: 1
            batches: 2990
            an optional ref: 10
            a loop that changes its rows: 30
            a parallel system: 2990
            a system's optional ref: 10
            a system's singleton: 1
            a system's spawns: 0
            a system's set: 1
            wounds: 2980
            a system's destroys: 0
            a system that changes its rows: 30
            """);
  }

  @Test
  void aReleasedQueryReportsEntriesAndExitsWithTheValuesOfTheirMoment() throws IOException {
    assertThat(Project.run("tour.OldQueries", TOUR, project.classes()))
        .isEqualTo(
            """
            moves at 1.0 with Health[points=10]
            moves at 2.0 with null
            guarded with Shield[power=4] and null
            exposed with Shield[power=4] and null
            stops at 3.0 with Health[points=10]
            guarded with null and Health[points=10]
            stops at 2.0 with null
            a kept row is refused
            """);
  }

  @Test
  void toolsAndPrefabsWorkOnReleasedTypesWhoseFieldsAppearFlat() throws IOException {
    assertThat(Project.run("tour.OldTypes", TOUR, project.classes()))
        .isEqualTo(
            """
            [atX] Score[points=7]
            Vec[x=5.0, y=0.0] Team[colour=red]
            child is friend: true
            """);
  }
}
