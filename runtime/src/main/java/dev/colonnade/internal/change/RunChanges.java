package dev.colonnade.internal.change;

import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.RowMover;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.ValueQueue;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.internal.util.Bits;
import dev.colonnade.internal.util.IntList;

/**
 * Makes one change to many entities of one table, moving their rows at once instead of marking each
 * as changed. For sync points only.
 */
public final class RunChanges {
  /** The fewest entities for which this is faster. */
  public static final int SHORTEST_RUN = 8;

  private final WorldData data;
  private final EntityIndex index;

  private final RowMover mover;
  private final EntityChanges single;
  private final Reporter reporter;
  private final IntList rows;
  private final Bits seen;

  RunChanges(WorldData data, RowMover mover, EntityChanges single, Reporter reporter) {
    this.data = data;

    this.mover = mover;
    this.single = single;
    this.reporter = reporter;
    index = data.index;
    rows = data.spare.ints();
    seen = data.spare.track(new Bits());
  }

  /**
   * Changes the entities from position {@code from} on, for as long as they lie in one table. The
   * type is not shared.
   *
   * @return how many were changed: 0 if too few would be, or if the change moves no row
   */
  public int change(
      long[] entities, int from, int to, int type, boolean adding, ValueQueues values) {
    int place = commonPlace(entities, from, to);
    if (place == 0 || data.tables.get(place).has(type) == adding) {
      return 0;
    }
    mover.settle();
    Table before = data.tables.get(place);
    Table after = data.tables.toggling(before, type);
    boolean inOrder = listsWholeTable(entities, from, to, before);
    boolean shuffled = !inOrder && coversTable(entities, from, to, before);
    int count = inOrder || shuffled ? before.size() : claim(entities, from, to, before, after);
    if (!adding) {
      report(ChangeKind.REMOVE, type, before, 0, count, !inOrder);
    }
    int first =
        inOrder || shuffled ? mover.moveAll(before, after) : mover.copy(before, after, rows);
    ValueQueue queue = adding ? values.find(type) : null;
    if (queue != null && shuffled) {
      mover.scatter(queue, queue.head(), after.column(type), first, rows);
    } else if (queue != null) {
      after.column(type).copy(queue, queue.head(), first, count);
    }
    if (adding) {
      report(ChangeKind.ADD, type, after, first, count, shuffled);
    }
    if (!inOrder && !shuffled) {
      mover.close(before, rows);
    }
    return count;
  }

  /**
   * Destroys the entities from position {@code from} on, for as long as they lie in one table and
   * have no edges.
   *
   * @return how many were destroyed: 0 if too few would be
   */
  public int destroy(long[] entities, int from, int to) {
    int place = commonPlace(entities, from, to);
    if (place == 0 || data.relations.touch(entities[from])) {
      return 0;
    }
    mover.settle();
    Table table = data.tables.get(place);
    int[] types = table.archetype.components;
    if (!data.relations.hasEdges() && listsWholeTable(entities, from, to, table)) {
      int count = table.size();
      reporter.reportRows(ChangeKind.REMOVE, types, table, 0, count);
      single.destroyAllReported(table);
      return count;
    }
    long[] handles = table.entities();
    int most = Math.min(to - from, table.size());
    int[] row = rows.resize(most);
    boolean heard = reporter.hears(ChangeKind.REMOVE, types);
    int count = 0;
    for (; count < most; count++) {
      long entity = entities[from + count];
      if (index.place(entity) != place || data.relations.touch(entity)) {
        break;
      }
      row[count] = index.row(entity);
      if (heard) {
        reporter.reportRows(ChangeKind.REMOVE, types, table, row[count], row[count] + 1);
      }
      handles[row[count]] = 0;
      index.remove(entity);
    }
    rows.resize(count);
    single.destroyed.addAll(entities, from, count);
    mover.close(table, rows);
    return count;
  }

  /** Sets the entities' enable bits, and returns how many of them are dead or lack the type. */
  public int setEnabled(long[] entities, int from, int to, int type, boolean enabled) {
    int missing = 0;
    for (int at = from; at < to; ) {
      int place = index.place(entities[at]);
      if (data.tables.columns(type, place) == null) {
        missing += data.entities.setEnabled(entities[at++], type, enabled) ? 0 : 1;
      } else {
        Bits disabled = data.tables.get(place).disabled(type);
        for (; at < to && index.place(entities[at]) == place; at++) {
          disabled.set(index.row(entities[at]), !enabled);
        }
      }
    }
    return missing;
  }

  /** {@return the table in which the first few entities all lie unchanged, or 0} */
  private int commonPlace(long[] entities, int from, int to) {
    int place = to - from < SHORTEST_RUN ? 0 : index.place(entities[from]);
    for (int i = 1; i < SHORTEST_RUN && place > 0; i++) {
      place = index.place(entities[from + i]) == place ? place : 0;
    }
    return Math.max(place, 0);
  }

  /** Lists the run's rows and points their records at their new ones, so a repeat ends the run. */
  private int claim(long[] entities, int from, int to, Table before, Table after) {
    int most = Math.min(to - from, before.size());
    int[] row = rows.resize(most);
    int place = before.id();
    int newPlace = after.id();
    int first = after.size();
    int count = 0;
    for (; count < most && index.place(entities[from + count]) == place; count++) {
      long entity = entities[from + count];
      row[count] = index.row(entity);
      index.move(entity, newPlace, first + count);
    }
    rows.resize(count);
    return count;
  }

  /** {@return whether a run begins with all of a table's rows in order, as a walk records them} */
  private static boolean listsWholeTable(long[] entities, int from, int to, Table table) {
    long[] handles = table.entities();
    int size = table.size();
    if (to - from < size) {
      return false;
    }
    for (int row = 0; row < size; row++) {
      if (entities[from + row] != handles[row]) {
        return false;
      }
    }
    return true;
  }

  /** {@return whether a run begins with each of a table's rows once} If so, it lists them. */
  private boolean coversTable(long[] entities, int from, int to, Table table) {
    int size = table.size();
    if (to - from < size) {
      return false;
    }
    int[] row = rows.resize(size);
    int place = table.id();
    int count = 0;
    for (; count < size && index.place(entities[from + count]) == place; count++) {
      row[count] = index.row(entities[from + count]);
      if (seen.get(row[count])) {
        break;
      }
      seen.set(row[count], true);
    }
    rows.resize(count);
    seen.clear(rows);
    return count == size;
  }

  /** Reports rows from {@code first} on: adjacent ones, or those at the listed distances. */
  private void report(
      ChangeKind kind, int type, Table table, int first, int count, boolean listed) {
    int[] types = data.catalog.only(type);
    if (!listed) {
      reporter.reportRows(kind, types, table, first, first + count);
    } else if (reporter.hears(kind, types)) {
      for (int i = 0; i < count; i++) {
        reporter.reportRows(kind, types, table, first + rows.get(i), first + rows.get(i) + 1);
      }
    }
  }
}
