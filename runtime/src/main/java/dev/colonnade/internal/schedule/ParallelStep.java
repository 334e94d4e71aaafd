package dev.colonnade.internal.schedule;

import dev.colonnade.internal.query.MatchedTables;
import java.util.ArrayList;
import java.util.List;

/** Splits a parallel system's rows into partitions, by their number alone, for its stage to run. */
final class ParallelStep extends Step {
  private static final int FEWEST_ROWS = 256;
  private static final int MOST_PARTITIONS = 64;
  // A partition that spawns for more than one row in this many waits for the earlier ones.
  private static final int ROWS_PER_HANDLE = 8;

  private final Stage stage;
  private final BoundSystem system;
  private final Overlap overlap;
  private final List<Partition> partitions = new ArrayList<>();
  private int used;

  ParallelStep(BoundSystem system, Stage stage) {
    this.system = system;
    this.stage = stage;
    overlap = system.host.overlap();
    partitions.add(new Partition(system));
  }

  @Override
  void run() {
    overlap.join(stage.number, system);
    int usedBefore = used;
    used = 0;
    if (system.rows != null) {
      system.rows.exposeAll();
      split(system.rows.tables(), overlap.partitions);
      // A partition that falls idle would keep tables that the world goes on to free.
      for (int idle = used; idle < usedBefore; idle++) {
        partitions.get(idle).walk().forgetTables();
      }
    } else {
      next(overlap.partitions, 0);
    }
  }

  @Override
  void describe(Description text) {
    text.system(system, stage).note("parallel");
    if (system.host.stopwatch().lastNanos(system.listing.entry()) > 0) {
      text.note("partitions: " + used);
    }
  }

  private void split(MatchedTables tables, List<Partition> tasks) {
    int left = 0;
    for (int table = 0; table < tables.size(); table++) {
      left += tables.get(table).size();
    }
    int table = 0;
    int row = 0;
    for (int count = Math.min(Math.max(left / FEWEST_ROWS, 1), MOST_PARTITIONS);
        left > 0;
        count--) {
      while (row >= tables.get(table).size()) {
        row -= tables.get(table++).size();
      }
      int rows = left / count;
      next(tasks, rows).walk().start(table, row, rows);
      row += rows;
      left -= rows;
    }
  }

  private Partition next(List<Partition> tasks, int rows) {
    if (used == partitions.size()) {
      partitions.add(new Partition(system));
    }
    Partition partition = partitions.get(used++);
    partition.open(tasks.size(), rows / ROWS_PER_HANDLE + 1);
    tasks.add(partition);
    return partition;
  }
}
