package dev.colonnade.benchmarks.suite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.benchmarks.workload.Workload;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SidesAgreeTest {
  private static final int ENTITIES = 5000;

  /** More than a life of the mixed tick, and than a cycle of interleaved scripts. */
  private static final int CYCLE = 60;

  private static final List<String> LONG_CYCLES = List.of("mixed-tick", "interleaved");

  /** The rows that copy a world have raw bytes as their baseline, and tests of their own. */
  static Stream<String> rowsWithOneResult() {
    List<String> copying = StateRows.all().stream().map(Row::id).toList();
    return Suite.rows().stream().map(Row::id).filter(id -> !copying.contains(id));
  }

  @ParameterizedTest
  @MethodSource("rowsWithOneResult")
  void everySideOfARowComputesTheSameResult(String id) {
    Row row = Suite.row(id);
    int rounds = LONG_CYCLES.stream().anyMatch(id::startsWith) ? CYCLE : 3;
    Map<Side, List<Long>> results = new HashMap<>();
    int entities = Math.min(ENTITIES, row.sides().get(0).entities());
    row.sides().forEach(side -> results.put(side, digests(side, entities, rounds)));

    for (Comparison comparison : row.comparisons()) {
      List<Long> expected = Objects.requireNonNull(results.get(row.side(comparison.subject())));
      assertThat(expected.get(1)).as("the result of a step").isNotEqualTo(expected.get(0));
      for (Side side : row.sides().stream().filter(comparison::hasBaseline).toList()) {
        assertThat(results.get(side))
            .as(side.id() + " and " + comparison.subject())
            .isEqualTo(expected);
      }
    }
  }

  /** The first ticks take few of steering's branches; in a minute, entities arrive and bounce. */
  @Test
  void everySideSteersAlikeForAMinute() {
    List<Long> results = new ArrayList<>();
    for (Side side : Suite.row("big-body").sides()) {
      Workload workload = side.factory().apply(1000);
      for (int tick = 0; tick < 3600; tick++) {
        workload.step();
      }
      results.add(workload.digest());
    }

    assertThat(results).containsOnly(results.get(0));
  }

  @Test
  void everyComparisonHoldsASideOfOursAgainstSidesOfItsRow() {
    assertThat(Suite.rows()).extracting(Row::id).doesNotHaveDuplicates();
    for (Row row : Suite.rows()) {
      assertThat(row.sides()).extracting(Side::id).doesNotHaveDuplicates();
      for (Comparison comparison : row.comparisons()) {
        assertThat(row.side(comparison.subject()).library()).isEqualTo(Library.COLONNADE);
        assertThat(row.sides()).anyMatch(comparison::hasBaseline);
        comparison.baselines().forEach(row::side);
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
