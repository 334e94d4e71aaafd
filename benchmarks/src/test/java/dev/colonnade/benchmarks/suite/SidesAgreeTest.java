package dev.colonnade.benchmarks.suite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.benchmarks.workload.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SidesAgreeTest {
  private static final int ENTITIES = 5000;

  /** More than a life of the mixed tick, so that every entity is replaced. */
  private static final int MIXED_TICKS = 60;

  /** The rows that copy a world have raw bytes as their baseline, and tests of their own. */
  static Stream<String> rowsWithOneResult() {
    List<String> copying = StateRows.all().stream().map(Row::id).toList();
    return Suite.rows().stream().map(Row::id).filter(id -> !copying.contains(id));
  }

  @ParameterizedTest
  @MethodSource("rowsWithOneResult")
  void everySideOfARowComputesTheSameResult(String id) {
    Row row = Suite.row(id);
    Side first = row.sides().get(0);
    int entities = Math.min(ENTITIES, first.entities());
    int rounds = id.startsWith("mixed-tick") ? MIXED_TICKS : 3;

    List<Long> expected = digests(first, entities, rounds);

    assertThat(expected.get(1)).as("the result of a step").isNotEqualTo(expected.get(0));
    for (Side side : row.sides().subList(1, row.sides().size())) {
      assertThat(digests(side, entities, rounds)).as(side.id()).isEqualTo(expected);
    }
  }

  @Test
  void everyComparisonHoldsASideOfOursAgainstSidesOfItsRow() {
    assertThat(Suite.rows()).extracting(Row::id).doesNotHaveDuplicates();
    for (Row row : Suite.rows()) {
      assertThat(row.sides()).extracting(Side::id).doesNotHaveDuplicates();
      for (Comparison comparison : row.comparisons()) {
        assertThat(row.side(comparison.subject()).library()).isEqualTo(Library.COLONNADE);
        assertThat(row.sides())
            .filteredOn(comparison::hasBaseline)
            .hasSize(comparison.isWithPeers() ? 4 : comparison.baselines().size());
      }
    }
  }

  private static List<Long> digests(Side side, int entities, int rounds) {
    try (Workload workload = side.factory().apply(entities)) {
      List<Long> digests = new ArrayList<>(List.of(workload.digest()));
      for (int round = 0; round < rounds; round++) {
        workload.step();
        digests.add(workload.digest());
        workload.undo();
        digests.add(workload.digest());
      }
      return digests;
    }
  }
}
