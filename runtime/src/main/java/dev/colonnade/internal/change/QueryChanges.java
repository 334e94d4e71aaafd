package dev.colonnade.internal.change;

import dev.colonnade.internal.query.MatchedTables;
import dev.colonnade.internal.query.Matcher;
import dev.colonnade.internal.storage.Archetype;
import dev.colonnade.internal.storage.RowMover;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.ValueQueue;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.util.LongList;
import dev.colonnade.internal.util.NoRoom;
import java.util.ArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Changes every match of a query, a table at a time. For sync points only.
 *
 * <p>Room is made first, so that a change that is too large does nothing. Then the change is
 * reported, in handle order, for the tables where it is heard. A row may move into a table that is
 * still to come, where the same change then does nothing new.
 */
public final class QueryChanges {
  private final WorldData data;

  private final RowMover mover;
  private final EntityChanges single;
  private final Audience audience;
  private final Reporter reporter;
  private final LongList handles;
  private final IntList rows;
  // The query's tables that have rows, and for an add or remove, where each one's matches go.
  private final ArrayList<Table> sources = new ArrayList<>();
  private final ArrayList<Table> destinations = new ArrayList<>();

  QueryChanges(
      WorldData data, RowMover mover, EntityChanges single, Audience audience, Reporter reporter) {
    this.data = data;

    this.mover = mover;
    this.single = single;
    this.audience = audience;
    this.reporter = reporter;
    handles = data.spare.longs();
    rows = data.spare.ints();
    data.spare.track(
        () -> {
          forgetTables();
          sources.trimToSize();
          destinations.trimToSize();
        });
  }

  public void add(Matcher matcher, int type, ValueQueues values) {
    begin(matcher);
    for (int i = 0; i < sources.size(); i++) {
      destinations.add(data.tables.adding(sources.get(i), type, values));
    }
    prepare(matcher, type, true);
    for (int i = 0; i < handles.size(); i++) {
      reporter.reportAdd(handles.get(i), data.catalog.only(type), values);
    }
    ValueQueue value = values.find(type);
    for (int i = 0; i < sources.size(); i++) {
      Table after = destinations.get(i);
      if (after == sources.get(i)) {
        overwrite(matcher, after, type, value);
      } else {
        int first = move(matcher, sources.get(i), after);
        if (value != null && after.hasColumn(type)) {
          after.column(type).fill(first, after.size() - first, value.columns(), value.head());
        }
      }
    }
    forgetTables();
  }

  public void remove(Matcher matcher, int type) {
    begin(matcher);
    for (int i = 0; i < sources.size(); i++) {
      Table table = sources.get(i);
      destinations.add(table.has(type) ? data.tables.toggling(table, type) : table);
    }
    prepare(matcher, type, false);
    for (int i = 0; i < handles.size(); i++) {
      reporter.reportRemove(handles.get(i), type);
    }
    for (int i = 0; i < sources.size(); i++) {
      if (sources.get(i).has(type)) {
        move(matcher, sources.get(i), destinations.get(i));
      }
    }
    forgetTables();
  }

  public void destroy(Matcher matcher) {
    begin(matcher);
    if (!destroysWithEdges(matcher)) {
      for (int i = 0; i < sources.size(); i++) {
        Table table = sources.get(i);
        listHeard(matcher, table, audience.hearsDestroy(table));
      }
      for (int i = 0, count = sortListed(); i < count; i++) {
        reporter.reportDestroy(handles.get(i));
      }
      for (int i = 0; i < sources.size(); i++) {
        removeMatches(matcher, sources.get(i));
      }
    }
    forgetTables();
  }

  private void begin(Matcher matcher) {
    mover.settle();
    handles.clear();
    forgetTables();
    MatchedTables tables = matcher.tables();
    for (int i = 0; i < tables.size(); i++) {
      if (tables.get(i).size() > 0) {
        sources.add(tables.get(i));
      }
    }
  }

  /** Lists in order the entities whose change is heard, and makes all the room that it needs. */
  private void prepare(Matcher matcher, int type, boolean adding) {
    Reservation reservation = audience.reservation;
    try {
      reservation.begin();
      for (int i = 0; i < sources.size(); i++) {
        Table table = sources.get(i);
        ChangeKind kind =
            !adding ? ChangeKind.REMOVE : table.has(type) ? ChangeKind.REPLACE : ChangeKind.ADD;
        Archetype after = destinations.get(i).archetype;
        int listed = handles.size();
        if (adding || table.has(type)) {
          listHeard(matcher, table, audience.hears(kind, type, table.archetype, after));
        }
        if (handles.size() > listed) {
          reservation.expectChange(kind, type, table.archetype, after, handles.size() - listed);
        }
      }
      if (sortListed() > 0) {
        reservation.makeForChanges(type);
      }
      for (int i = 0; i < sources.size(); i++) {
        Table table = sources.get(i);
        if (destinations.get(i) != table) {
          int moving = matcher.matchesWhole(table, rows) ? table.size() : rows.size();
          destinations.get(i).changes.arriving += moving;
          mover.reserveClosing(table, moving);
        }
      }
      for (int i = 0; i < sources.size(); i++) {
        if (destinations.get(i) != sources.get(i)) {
          RowMover.reserveMove(sources.get(i), destinations.get(i));
        }
      }
    } catch (OutOfMemoryError failure) {
      forgetTables();
      handles.discard();
      rows.discard();
      mover.unreserveClosing();
      reservation.giveBack();
      throw new NoRoom(
          (adding ? "Adding " : "Removing ")
              + data.catalog.layout(type).name()
              + " for the query "
              + matcher.spec.name(),
          failure);
    }
  }

  private void forgetTables() {
    for (int i = 0; i < destinations.size(); i++) {
      destinations.get(i).changes.arriving = 0;
    }
    sources.clear();
    destinations.clear();
  }

  /** Destroys the matches one by one if any has an edge, and returns whether it did. */
  private boolean destroysWithEdges(Matcher matcher) {
    boolean found = false;
    if (data.relations.hasEdges()) {
      matcher.collect(handles);
      for (int i = 0; i < handles.size() && !found; i++) {
        found = data.relations.touch(handles.get(i));
      }
      if (found && audience.followsEntities()) {
        reporter.cascade.doom(handles);
      }
      for (int i = 0, count = found ? sortListed() : 0; i < count; i++) {
        single.destroy(handles.get(i));
      }
      reporter.cascade.forgetDoomed();
      handles.clear();
    }
    return found;
  }

  /** Where the change itself is not heard, it may still have to report writes. */
  private void listHeard(Matcher matcher, Table table, boolean isHeard) {
    int exposed = audience.shadows.exposedCount();
    if (isHeard || exposed >= table.size()) {
      list(matcher, table);
    } else if (exposed > 0) {
      audience.shadows.listExposed(table, matcher.filter::matches, handles);
    }
  }

  private void list(Matcher matcher, Table table) {
    if (matcher.matchesWhole(table, rows)) {
      handles.addAll(table.entities(), 0, table.size());
    } else {
      for (int i = 0; i < rows.size(); i++) {
        handles.add(table.entities()[rows.get(i)]);
      }
    }
  }

  /** Sorts the list and drops its repeats, and returns its size. */
  private int sortListed() {
    long[] sorted = handles.array();
    Arrays.sort(sorted, 0, handles.size());
    int count = 0;
    for (int i = 0; i < handles.size(); i++) {
      if (i == 0 || sorted[i] != sorted[i - 1]) {
        sorted[count++] = sorted[i];
      }
    }
    handles.resize(count);
    return count;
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
