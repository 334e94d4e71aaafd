package dev.colonnade.internal.change;

import dev.colonnade.internal.query.Filter;
import dev.colonnade.internal.query.Matcher;
import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.RowMover;
import dev.colonnade.internal.storage.Settler;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.Tables;
import dev.colonnade.internal.storage.column.ValueQueue;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.util.LongList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Changes every match of a query, a table at a time. For sync points only.
 *
 * <p>A row may move into a table that is still to come, where the same change then does nothing
 * new. Hooks are told beforehand, in handle order, so that they hear of each entity once.
 */
public final class QueryChanges {
  private final Entities storage;
  private final Tables tables;
  private final Settler settler;
  private final RowMover mover;
  private final Destroyer destroyer;
  private final Reporter log;
  private final LongList handles = new LongList();
  private final IntList rows = new IntList();

  QueryChanges(
      Entities storage, Settler settler, RowMover mover, Destroyer destroyer, Reporter log) {
    this.storage = storage;
    this.settler = settler;
    this.mover = mover;
    this.destroyer = destroyer;
    this.log = log;
    tables = storage.tables();
  }

  /** Adds a value, which if it is shared has passed {@link Tables#requireHashable}. */
  public void add(Matcher matcher, int type, ValueQueues values) {
    ValueQueue value = values.find(type);
    int count = begin(matcher, log.isListening());
    for (int i = 0; i < count; i++) {
      log.adding(handles.get(i), type, value, value == null ? 0 : value.head());
    }
    for (Table table : matcher.tables()) {
      if (table.size() == 0) {
        continue;
      }
      Table after = tables.adding(table, type, values);
      if (after == table) {
        overwrite(matcher, table, type, value);
      } else {
        int first = move(matcher, table, after);
        if (value != null && after.hasColumn(type)) {
          after.column(type).fill(first, after.size() - first, value.columns(), value.head());
        }
      }
    }
  }

  public void remove(Matcher matcher, int type) {
    int count = begin(matcher, log.isListening());
    for (int i = 0; i < count; i++) {
      if (storage.has(handles.get(i), type)) {
        log.removing(handles.get(i), type);
      }
    }
    for (Table table : matcher.tables()) {
      if (table.size() > 0 && table.has(type)) {
        move(matcher, table, tables.toggling(table, type));
      }
    }
  }

  public void destroy(Matcher matcher) {
    boolean rowByRow = destroyer.findsEdges(matcher);
    int count = begin(matcher, rowByRow || log.isListening());
    for (int i = 0; i < count; i++) {
      if (!rowByRow) {
        log.destroying(handles.get(i));
      } else if (storage.isAlive(handles.get(i))) {
        destroyer.destroy(handles.get(i));
      }
    }
    if (!rowByRow) {
      for (Table table : matcher.tables()) {
        removeMatches(matcher, table);
      }
    }
  }

  void trim() {
    handles.clear();
    handles.trim();
    rows.clear();
    rows.trim();
  }

  /** Settles earlier changes, and returns how many sorted handles it has listed. */
  private int begin(Matcher matcher, boolean listHandles) {
    settler.settle();
    if (!listHandles) {
      return 0;
    }
    matcher.collect(handles);
    Arrays.sort(handles.array(), 0, handles.size());
    return handles.size();
  }

  private void overwrite(Matcher matcher, Table table, int type, @Nullable ValueQueue value) {
    if (value == null || !table.hasColumn(type)) {
      return;
    }
    if (matchesWhole(matcher, table)) {
      table.column(type).fill(0, table.size(), value.columns(), value.head());
    } else {
      for (int i = 0; i < rows.size(); i++) {
        table.column(type).set(rows.get(i), value.columns(), value.head());
      }
    }
  }

  private int move(Matcher matcher, Table from, Table to) {
    if (matchesWhole(matcher, from)) {
      return mover.moveAll(from, to);
    }
    if (rows.size() == 0) {
      return to.size();
    }
    int first = mover.move(from, to, rows);
    mover.close(from, rows);
    return first;
  }

  private void removeMatches(Matcher matcher, Table table) {
    if (matchesWhole(matcher, table)) {
      destroyer.removeAll(table);
    } else {
      for (int i = 0; i < rows.size(); i++) {
        destroyer.remove(table.entities()[rows.get(i)]);
      }
    }
  }

  /** {@return whether every row matches} If not, those that do are left in {@link #rows}. */
  private boolean matchesWhole(Matcher matcher, Table table) {
    Filter filter = matcher.filter();
    if (!filter.needsBits(table)) {
      return true;
    }
    rows.clear();
    for (int word = 0; word << 6 < table.size(); word++) {
      for (long rest = filter.matching(table, word); rest != 0; rest &= rest - 1) {
        int row = (word << 6) + Long.numberOfTrailingZeros(rest);
        if (row < table.size()) {
          rows.add(row);
        }
      }
    }
    return rows.size() == table.size();
  }
}
