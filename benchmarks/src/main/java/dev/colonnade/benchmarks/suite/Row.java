package dev.colonnade.benchmarks.suite;

import java.util.List;
import java.util.stream.Stream;

/** Sides that do the same work and are always measured in one run, and what to compare of them. */
public record Row(
    String id,
    Metric metric,
    List<String> jvmOptions,
    List<Side> sides,
    List<Comparison> comparisons) {
  static Row of(String id, Metric metric) {
    return new Row(id, metric, List.of(), List.of(), List.of());
  }

  /** Returns this row with options for the JVMs of all its sides. */
  Row withJvmOptions(String... options) {
    return new Row(id, metric, List.of(options), sides, comparisons);
  }

  Row measuring(Side... more) {
    return new Row(
        id,
        metric,
        jvmOptions,
        Stream.concat(sides.stream(), Stream.of(more)).toList(),
        comparisons);
  }

  Row showing(Comparison... more) {
    return new Row(
        id,
        metric,
        jvmOptions,
        sides,
        Stream.concat(comparisons.stream(), Stream.of(more)).toList());
  }

  /** Returns the side with an id, or throws an exception that lists the ids. */
  public Side side(String sideId) {
    return sides.stream()
        .filter(side -> side.id().equals(sideId))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "The row %s has no side '%s'. Use one of %s."
                        .formatted(id, sideId, sides.stream().map(Side::id).toList())));
  }
}
