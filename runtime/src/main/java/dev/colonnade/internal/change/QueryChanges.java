package dev.colonnade.internal.change;

import dev.colonnade.internal.query.Matcher;
import dev.colonnade.internal.storage.RowMover;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.Tables;
import dev.colonnade.internal.storage.WorldData;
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
 * new. So the change is reported beforehand, in handle order, for the tables where it is heard.
 */
public final class QueryChanges {
  private final WorldData data;

  private final RowMover mover;
  private final EntityChanges single;
  private final Reporter reporter;
  private final LongList handles;
  private final IntList rows;

  QueryChanges(WorldData data, RowMover mover, EntityChanges single, Reporter reporter) {
    this.data = data;

    this.mover = mover;
    this.single = single;
    this.reporter = reporter;
    handles = data.spare.longs();
    rows = data.spare.ints();
  }

  /** Adds a value, which if it is shared has passed {@link Tables#requireHashable}. */
  public void add(Matcher matcher, int type, ValueQueues values) {
    begin();
    for (Table table : matcher.tables()) {
      ChangeKind kind = table.has(type) ? ChangeKind.REPLACE : ChangeKind.ADD;
      listIf(reporter.hears(kind, data.catalog.only(type)), matcher, table);
    }
    for (int i = 0, count = sortListed(); i < count; i++) {
      reporter.reportIncoming(type, handles.get(i), 0, values);
    }
    ValueQueue value = values.find(type);
    for (Table table : matcher.tables()) {
      if (table.size() == 0) {
        continue;
      }
      Table after = data.tables.adding(table, type, values);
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
    begin();
    int[] types = data.catalog.only(type);
    for (Table table : matcher.tables()) {
      listIf(table.has(type) && reporter.hears(ChangeKind.REMOVE, types), matcher, table);
    }
    for (int i = 0, count = sortListed(); i < count; i++) {
      reporter.reportEntity(ChangeKind.REMOVE, types, handles.get(i));
    }
    for (Table table : matcher.tables()) {
      if (table.size() > 0 && table.has(type)) {
        move(matcher, table, data.tables.toggling(table, type));
      }
    }
  }

  public void destroy(Matcher matcher) {
    begin();
    if (!destroysWithEdges(matcher)) {
      for (Table table : matcher.tables()) {
        listIf(reporter.hears(ChangeKind.REMOVE, table.archetype.components), matcher, table);
      }
      for (int i = 0, count = sortListed(); i < count; i++) {
        reporter.reportLoss(handles.get(i));
      }
      for (Table table : matcher.tables()) {
        removeMatches(matcher, table);
      }
    }
  }

  private void begin() {
    mover.settle();
    handles.clear();
  }

  /** Destroys the matches one by one if any has an edge, and returns whether it did. */
  private boolean destroysWithEdges(Matcher matcher) {
    boolean found = false;
    if (data.relations.hasEdges()) {
      matcher.collect(handles);
      for (int i = 0; i < handles.size() && !found; i++) {
        found = data.relations.touch(handles.get(i));
      }
      for (int i = 0, count = found ? sortListed() : 0; i < count; i++) {
        single.destroy(handles.get(i));
      }
      handles.clear();
    }
    return found;
  }

  private void listIf(boolean heard, Matcher matcher, Table table) {
    if (heard && matcher.matchesWhole(table, rows)) {
      handles.addAll(table.entities(), 0, table.size());
    } else if (heard) {
      for (int i = 0; i < rows.size(); i++) {
        handles.add(table.entities()[rows.get(i)]);
      }
    }
  }

  private int sortListed() {
    Arrays.sort(handles.array(), 0, handles.size());
    return handles.size();
  }

  private void overwrite(Matcher matcher, Table table, int type, @Nullable ValueQueue value) {
    if (value == null || !table.hasColumn(type)) {
      return;
    }
    if (matcher.matchesWhole(table, rows)) {
      table.column(type).fill(0, table.size(), value.columns(), value.head());
    } else {
      for (int i = 0; i < rows.size(); i++) {
        table.column(type).set(rows.get(i), value.columns(), value.head());
      }
    }
  }

  private int move(Matcher matcher, Table from, Table to) {
    if (matcher.matchesWhole(from, rows)) {
      return mover.moveAll(from, to);
    }
    int first = to.size();
    mover.move(from, to, rows);
    return first;
  }

  private void removeMatches(Matcher matcher, Table table) {
    if (matcher.matchesWhole(table, rows)) {
      single.destroyAllReported(table);
    } else {
      for (int i = 0; i < rows.size(); i++) {
        single.destroyReported(table.entities()[rows.get(i)]);
      }
    }
  }
}
