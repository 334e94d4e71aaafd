package dev.colonnade.benchmarks.suite;

import static dev.colonnade.benchmarks.suite.Comparison.with;
import static dev.colonnade.benchmarks.suite.Comparison.withPeers;
import static dev.colonnade.benchmarks.suite.Effort.BRIEF;
import static dev.colonnade.benchmarks.suite.Effort.LONG_WARMUP;
import static dev.colonnade.benchmarks.suite.Effort.ONCE;
import static dev.colonnade.benchmarks.suite.Effort.SLOW;
import static dev.colonnade.benchmarks.suite.Metric.ROUND_TRIP;
import static dev.colonnade.benchmarks.suite.Side.ours;
import static dev.colonnade.benchmarks.suite.Suite.MILLION;
import static dev.colonnade.benchmarks.suite.Suite.STANDARD;
import static dev.colonnade.benchmarks.suite.Target.REPORT_COST;

import dev.colonnade.benchmarks.colonnade.ColonnadeMixedTick;
import dev.colonnade.benchmarks.colonnade.Families;
import dev.colonnade.benchmarks.colonnade.Iteration;
import dev.colonnade.benchmarks.colonnade.WholeQuery;
import dev.colonnade.benchmarks.workload.MoverWorkloads;
import dev.colonnade.benchmarks.workload.Workload;
import java.util.List;
import java.util.function.IntFunction;

/** The rows that show how costs grow with the size of a world. */
final class ScaleRows {
  /**
   * At ten times the size, linear work costs the same per entity, but for cache misses, and
   * quadratic work costs ten times as much. Three is about halfway, by ratio.
   */
  private static final Target LINEAR = Target.atMost(3);

  private static final int FIELD_BYTES = 6 * Float.BYTES;

  /**
   * JOL takes minutes over the peers' objects at a million entities. A sixteenth of that fills
   * arrays that grow by doubling to the same degree.
   */
  private static final int WEIGHED_PEERS = MILLION / 16;

  private ScaleRows() {}

  static List<Row> all() {
    return List.of(
        memory(),
        linear("snapshot", "Snapshot", WholeQuery::snapshot),
        linear("chain", "Build and destroy a chain", Families::chain),
        linear("children", "Attach children to one parent, destroy them singly", Families::brood),
        hugeMixedTick());
  }

  private static Row memory() {
    String title = "Memory per entity with 24 B of fields: 1,000,000, trimmed (peers: 62,500)";
    return Row.of("memory", Metric.MEMORY)
        .measuring(ours("trimmed", MILLION, ONCE, Iteration::trimmed).allocating())
        .measuring(MoverPeers.of(MoverWorkloads::iterate, WEIGHED_PEERS, ONCE, ONCE))
        .showing(withPeers(title, "trimmed", Target.atMostBytes(FIELD_BYTES + 24)));
  }

  private static Row linear(String id, String title, IntFunction<Workload> workload) {
    return sizes(id, title, workload, ours("1m", MILLION, BRIEF, workload), LINEAR);
  }

  private static Row hugeMixedTick() {
    Side large = ours("10m", 10 * MILLION, SLOW, ColonnadeMixedTick::new);
    return sizes("mixed-tick-10m", "Mixed tick", ColonnadeMixedTick::new, large, REPORT_COST);
  }

  private static Row sizes(
      String id, String title, IntFunction<Workload> workload, Side large, Target target) {
    String sized = title + ": cost per entity at " + Suite.sizeText(large.entities());
    return Row.of(id, ROUND_TRIP)
        .measuring(large, ours("100k", STANDARD, LONG_WARMUP.inOneFork(), workload))
        .showing(with(sized, large.id(), target, "100k"));
  }
}
