package dev.colonnade.internal.change;

import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.RowMover;
import dev.colonnade.internal.storage.Settler;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.column.ValueQueue;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.internal.util.Bits;
import dev.colonnade.internal.util.IntList;
import org.jspecify.annotations.Nullable;

/**
 * Makes one change to many entities of one table, moving their rows at once instead of marking each
 * as changed. For sync points only.
 */
public final class RunChanges {
  /** The fewest entities for which this is faster. */
  public static final int SHORTEST_RUN = 8;

  private final Entities storage;
  private final EntityIndex index;
  private final Settler settler;
  private final RowMover mover;
  private final Destroyer destroyer;
  private final Reporter log;
  private final IntList rows = new IntList();
  private final Bits seen = new Bits();

  RunChanges(Entities storage, Settler settler, RowMover mover, Destroyer destroyer, Reporter log) {
    this.destroyer = destroyer;
    this.storage = storage;
    this.settler = settler;
    this.mover = mover;
    this.log = log;
    index = storage.index();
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
    if (place == 0 || storage.tables().get(place).has(type) == adding) {
      return 0;
    }
    settler.settle();
    Table before = storage.tables().get(place);
    Table after = storage.tables().toggling(before, type);
    ValueQueue queue = adding ? values.find(type) : null;
    if (listsWholeTable(entities, from, to, before)) {
      int count = before.size();
      for (int row = 0; row < count && log.isListening(); row++) {
        logChange(before, row, type, queue, row);
      }
      fill(after, mover.moveAll(before, after), count, type, queue);
      return count;
    }
    if (coversTable(entities, from, to, before)) {
      logListed(before, type, queue);
      int first = mover.moveAll(before, after);
      if (queue != null) {
        mover.scatter(queue, queue.head(), after.column(type), first, rows);
      }
      return rows.size();
    }
    claim(entities, from, to, before, after);
    logListed(before, type, queue);
    fill(after, mover.copy(before, after, rows), rows.size(), type, queue);
    mover.close(before, rows);
    return rows.size();
  }

  /**
   * Destroys the entities from position {@code from} on, for as long as they lie in one table and
   * have no edges.
   *
   * @return how many were destroyed: 0 if too few would be
   */
  public int destroy(long[] entities, int from, int to) {
    int place = commonPlace(entities, from, to);
    if (place == 0 || destroyer.hasEdges(entities[from])) {
      return 0;
    }
    settler.settle();
    Table table = storage.tables().get(place);
    if (destroyer.isUnobserved() && listsWholeTable(entities, from, to, table)) {
      int count = table.size();
      destroyer.removeAll(table);
      return count;
    }
    long[] handles = table.entities();
    int most = Math.min(to - from, table.size());
    int[] row = rows.resize(most);
    int count = 0;
    for (; count < most; count++) {
      long entity = entities[from + count];
      if (index.place(entity) != place || destroyer.hasEdges(entity)) {
        break;
      }
      log.destroying(entity);
      row[count] = index.row(entity);
      handles[row[count]] = 0;
      index.remove(entity);
    }
    rows.resize(count);
    destroyer.releaseLater(entities, from, count);
    mover.close(table, rows);
    return count;
  }

  /** Sets the entities' enable bits, and returns how many of them are dead or lack the type. */
  public int setEnabled(long[] entities, int from, int to, int type, boolean enabled) {
    int missing = 0;
    for (int at = from; at < to; ) {
      int place = index.place(entities[at]);
      if (storage.tables().columns(type, place) == null) {
        missing += storage.setEnabled(entities[at++], type, enabled) ? 0 : 1;
      } else {
        Bits disabled = storage.tables().get(place).disabled(type);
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

  void trim() {
    rows.clear();
    rows.trim();
    seen.trim();
  }

  /** Lists the run's rows and points their records at their new ones, so a repeat ends the run. */
  private void claim(long[] entities, int from, int to, Table before, Table after) {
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

  private static void fill(
      Table table, int first, int count, int type, @Nullable ValueQueue queue) {
    if (queue != null) {
      table.column(type).copy(queue, queue.head(), first, count);
    }
  }

  private void logListed(Table before, int type, @Nullable ValueQueue queue) {
    for (int i = 0; i < rows.size() && log.isListening(); i++) {
      logChange(before, rows.get(i), type, queue, i);
    }
  }

  private void logChange(
      Table before, int row, int type, @Nullable ValueQueue queue, int position) {
    long entity = before.entities()[row];
    if (before.has(type)) {
      log.component(entity, type, ChangeKind.REMOVE, before.columns(type), row);
    } else if (queue == null) {
      log.component(entity, type, ChangeKind.ADD, null, 0);
    } else {
      log.component(entity, type, ChangeKind.ADD, queue.columns(), queue.head() + position);
    }
  }
}
