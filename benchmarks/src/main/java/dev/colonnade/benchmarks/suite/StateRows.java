package dev.colonnade.benchmarks.suite;

import static dev.colonnade.benchmarks.suite.Comparison.with;
import static dev.colonnade.benchmarks.suite.Effort.NORMAL;
import static dev.colonnade.benchmarks.suite.Metric.ROUND_TRIP;
import static dev.colonnade.benchmarks.suite.Side.handWritten;
import static dev.colonnade.benchmarks.suite.Side.ours;
import static dev.colonnade.benchmarks.suite.Suite.STANDARD;
import static dev.colonnade.benchmarks.suite.Target.atMost;

import dev.colonnade.benchmarks.colonnade.Rollback;
import dev.colonnade.benchmarks.colonnade.Saving;
import java.util.List;

/** The rows that copy a whole world. */
final class StateRows {
  private StateRows() {}

  static List<Row> all() {
    return List.of(checkpoint(STANDARD), saveLoad(STANDARD));
  }

  private static Row checkpoint(int count) {
    String title = "Checkpoint then restore " + Suite.sizeText(count);
    return Row.of("checkpoint-" + Suite.sizeId(count), ROUND_TRIP)
        .measuring(
            ours("checkpoint", count, NORMAL, Rollback::new),
            handWritten("arraycopy", count, NORMAL, Rollback::arrayCopy))
        .showing(with(title, "checkpoint", atMost(1.5), "arraycopy"));
  }

  private static Row saveLoad(int count) {
    String size = Suite.sizeText(count);
    return Row.of("save-load-" + Suite.sizeId(count), ROUND_TRIP)
        .measuring(
            // A save allocates one block buffer, whatever its size.
            ours("save", count, NORMAL, Saving::save).allocating(),
            handWritten("bulk-write", count, NORMAL, Saving::bulkWrite),
            ours("load", count, NORMAL, Saving::load).allocating(),
            handWritten("bulk-read", count, NORMAL, Saving::bulkRead))
        .showing(
            with("Save " + size, "save", atMost(3), "bulk-write"),
            with("Load " + size, "load", atMost(3), "bulk-read"));
  }
}
