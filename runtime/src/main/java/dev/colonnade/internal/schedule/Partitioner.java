package dev.colonnade.internal.schedule;

import dev.colonnade.internal.query.MatchedTables;
import java.util.ArrayList;
import java.util.List;

/** Splits one system's rows into partitions, by their number alone. */
final class Partitioner {
  private static final int FEWEST_ROWS = 256;
  private static final int MOST_PARTITIONS = 64;
  // A partition that spawns for more than one row in this many waits for the earlier ones.
  private static final int ROWS_PER_HANDLE = 8;

  final BoundSystem system;

  private final Partition first;
  private final List<Partition> partitions = new ArrayList<>();

  /** The number of partitions in the last run. */
  int used;

  Partitioner(BoundSystem system) {
    this.system = system;
    first = new Partition(system);
    partitions.add(first);
  }

  /** Appends the partitions of a parallel system's run to a stage's tasks. */
  void plan(List<Partition> tasks) {
    used = 0;
    if (system.rows != null) {
      split(system.rows.tables(), tasks);
    } else {
      next(tasks, 0);
    }
  }

  /** {@return the one partition of a sequential system's run} */
  Partition planWhole() {
    used = 1;
    first.open(0, 0);
    if (system.rows != null) {
      first.walk().start();
    }
    return first;
  }

  /** {@return the time that the last run spent in the system, on all threads together} */
  long nanos() {
    long nanos = 0;
    for (int i = 0; i < used; i++) {
      nanos += partitions.get(i).nanos;
    }
    return nanos;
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
