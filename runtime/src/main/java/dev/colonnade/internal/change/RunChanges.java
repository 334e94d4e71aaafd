package dev.colonnade.internal.change;

import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.RowMover;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.TableChanges;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.ValueQueue;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.internal.util.Growth;
import dev.colonnade.internal.util.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Adds or removes one type on many entities, of any tables and in any order. Nothing can look at
 * them before their rows have moved, so they need no pending entries. For sync points only.
 */
public final class RunChanges {
  /** The fewest commands for which this is faster. */
  public static final int SHORTEST_RUN = 32;

  /** How many of the last run's handles were dead. */
  public int dead;

  private final WorldData data;
  private final RowMover mover;
  private final EntityChanges single;
  private final Audience audience;
  private final Reporter reporter;
  private final List<Table> sources = new ArrayList<>();
  private final IntList rows;
  private @Nullable TableChanges[] sourcesById = new TableChanges[0];

  RunChanges(
      WorldData data, RowMover mover, EntityChanges single, Audience audience, Reporter reporter) {
    this.data = data;
    this.mover = mover;
    this.single = single;
    this.audience = audience;
    this.reporter = reporter;
    rows = data.spare.ints();
    data.spare.track(this::wipe);
  }

  /**
   * Changes the entities from position {@code from} on, and returns where it stopped: at {@code
   * to}, or at one that it has changed already. The type is neither shared nor a relation.
   */
  public int change(
      long[] entities, int from, int to, int type, boolean adding, ValueQueues values) {
    mover.settle();
    ValueQueue queue = adding ? values.find(type) : null;
    int firstValue = queue == null ? 0 : queue.head();
    int end = mark(entities, from, to, type, adding, values);
    for (int i = 0; i < sources.size(); i++) {
      Table before = sources.get(i);
      sourcesById[before.id()] = null;
      Table after = data.tables.toggling(before, type);
      before.changes.takeRows(before.size(), rows);
      mover.move(before, after, rows);
      IntList commands = before.changes.commands;
      if (queue != null) {
        int[] value = commands.array();
        int[] row = rows.array();
        for (int j = 0; j < commands.size(); j++) {
          row[j] = data.index.row(entities[value[j]]);
          value[j] += firstValue - from;
        }
        after.column(type).copy(queue, value, row, commands.size());
      }
      commands.clear();
    }
    sources.clear();
    return end;
  }

  void wipe() {
    sources.clear();
    sourcesById = new TableChanges[0];
  }

  /** Marks and reports the rows that will move, and makes the changes that move none. */
  private int mark(
      long[] entities, int from, int to, int type, boolean adding, ValueQueues values) {
    boolean heard =
        audience.hears(adding ? ChangeKind.ADD : ChangeKind.REMOVE, type, null, null)
            || audience.shadows.exposedCount() > 0;
    ValueQueue queue = adding ? values.find(type) : null;
    dead = 0;
    int preloaded = from;
    for (int at = from; at < to; ) {
      int start = at;
      if (at >= preloaded) {
        at = heard ? at : markNeighbours(entities, at, to, queue != null);
        preloaded = data.index.preload(entities, at, to);
      }
      at = markInSources(entities, at, heard ? at + 1 : preloaded, queue != null);
      if (at == start) {
        int place = data.index.place(entities[at]);
        if (place == 0) {
          dead++;
        } else if (data.tables.get(place).has(type) != adding) {
          if (!enlist(data.tables.get(place))) {
            return at;
          }
          continue;
        } else if (adding) {
          single.add(entities[at], type, values);
        }
        at++;
      } else if (heard) {
        report(entities[start], type, adding, values);
      }
      if (queue != null) {
        queue.skip(at - start);
      }
    }
    return to;
  }

  /**
   * Marks rows for as long as they are new and lie in the sources, and returns where it stopped.
   */
  private int markInSources(long[] entities, int from, int to, boolean hasValues) {
    EntityIndex index = data.index;
    @Nullable TableChanges[] known = sourcesById;
    int at = from;
    for (; at < to; at++) {
      int place = index.place(entities[at]);
      TableChanges changes = place < known.length ? known[place] : null;
      if (changes == null || !changes.mark(index.row(entities[at]))) {
        break;
      }
      if (hasValues) {
        changes.commands.add(at);
      }
    }
    return at;
  }

  /** Is {@link #markInSources} for handles in a table's own order, as a walk records them. */
  private int markNeighbours(long[] entities, int from, int to, boolean hasValues) {
    int place = data.index.place(entities[from]);
    TableChanges changes = place < sourcesById.length ? sourcesById[place] : null;
    if (changes == null) {
      return from;
    }
    Table table = data.tables.get(place);
    int row = data.index.row(entities[from]);
    long[] inTable = table.entities();
    int most = Math.min(to - from, table.size() - row);
    int same = 0;
    // Android's API 26 has no Arrays.mismatch.
    while (same < most && entities[from + same] == inTable[row + same]) {
      same++;
    }
    int end = from + changes.mark(row, row + same) - row;
    for (int at = from; hasValues && at < end; at++) {
      changes.commands.add(at);
    }
    return end;
  }

  /** Makes a table one of the sources, and returns false if it is one already. */
  private boolean enlist(Table table) {
    int id = table.id();
    if (id >= sourcesById.length) {
      sourcesById = Arrays.copyOf(sourcesById, Growth.next(sourcesById.length, id + 1));
    }
    if (sourcesById[id] != null) {
      return false;
    }
    sourcesById[id] = table.changes;
    sources.add(table);
    return true;
  }

  private void report(long entity, int type, boolean adding, ValueQueues values) {
    if (adding) {
      reporter.reportAdd(entity, data.catalog.only(type), values);
    } else {
      reporter.reportRemove(entity, type);
    }
  }
}
