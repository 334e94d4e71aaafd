package dev.colonnade.benchmarks.suite;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RehearsalTest {
  @Test
  void anEverydaySideFollowsTheOtherSidesOfItsLibrary() {
    assertThat(Suite.rehearsal("big-body", "refs"))
        .allMatch(side -> side.library() == Library.COLONNADE)
        .extracting(Side::id)
        .contains("local", "world", "default", "system", "for", "for-each", "query-get", "schedule")
        .doesNotContain("refs");
  }

  @Test
  void aPeerRehearsesToo() {
    assertThat(Suite.rehearsal("iterate", "artemis"))
        .hasSizeGreaterThan(4)
        .allMatch(side -> side.library() == Library.ARTEMIS);
  }

  @Test
  void otherRowsStartCold() {
    assertThat(Suite.rehearsal("mixed-tick", "schedule")).isEmpty();
  }
}
