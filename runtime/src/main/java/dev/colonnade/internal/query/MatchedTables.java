package dev.colonnade.internal.query;

import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.Tables;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A query's tables in walk order, as of one version of the world's. Some may have been dropped, and
 * are empty. Immutable, although a later version may use the rest of the same arrays.
 */
public final class MatchedTables {
  final long version;
  final Table[] tables;

  /** For each table and then each term, its generated columns object, or null if absent. */
  final @Nullable Object[] columns;

  final int from;
  final int to;
  private final long dropsAtLastMerge;

  MatchedTables() {
    this(-1, new Table[0], new Object[0], 0, 0, 0);
  }

  private MatchedTables(
      long version, Table[] tables, @Nullable Object[] columns, int from, int to, long drops) {
    this.version = version;
    this.tables = tables;
    this.columns = columns;
    this.from = from;
    this.to = to;
    dropsAtLastMerge = drops;
  }

  public int size() {
    return to - from;
  }

  public Table get(int index) {
    return tables[from + index];
  }

  /**
   * {@return the tables now} Only new ones are tested and sorted. If they come last, as those of
   * new shared values mostly do, the others are not even copied.
   */
  MatchedTables update(Matcher matcher) {
    Tables world = matcher.data.tables;
    List<Table> made = world.madeSince(version, matcher.filter::admits);
    made.sort(matcher.order);
    boolean appends =
        made.isEmpty()
            || (size() > 0
                && to + made.size() <= tables.length
                && matcher.order.compare(tables[to - 1], made.get(0)) < 0);
    if (!appends || world.dropCount() - dropsAtLastMerge > size() / 4) {
      return merge(matcher, made);
    }
    for (int i = 0; i < made.size(); i++) {
      put(matcher, made.get(i), tables, columns, to + i);
    }
    int first = from;
    while (first < to && tables[first].id() == 0) {
      first++;
    }
    return new MatchedTables(
        world.version(), tables, columns, first, to + made.size(), dropsAtLastMerge);
  }

  private MatchedTables merge(Matcher matcher, List<Table> made) {
    int terms = matcher.types.length;
    int room = size() + made.size() + size() / 4;
    Table[] merged = new Table[room];
    @Nullable Object[] mergedColumns = new Object[room * terms];
    int count = 0;
    int old = from;
    for (int i = 0; i <= made.size(); i++) {
      int found =
          i == made.size() ? to : Arrays.binarySearch(tables, old, to, made.get(i), matcher.order);
      for (int end = found < 0 ? ~found : found; old < end; old++) {
        if (tables[old].id() != 0) {
          for (int term = 0; term < terms; term++) {
            mergedColumns[count * terms + term] = columns[old * terms + term];
          }
          merged[count++] = tables[old];
        }
      }
      if (i < made.size()) {
        put(matcher, made.get(i), merged, mergedColumns, count++);
      }
    }
    Tables world = matcher.data.tables;
    return new MatchedTables(world.version(), merged, mergedColumns, 0, count, world.dropCount());
  }

  private static void put(
      Matcher matcher, Table table, Table[] tables, @Nullable Object[] columns, int at) {
    int terms = matcher.types.length;
    tables[at] = table;
    for (int term = 0; term < terms; term++) {
      columns[at * terms + term] = matcher.resolve(term, table.columns(matcher.types[term]));
    }
  }
}
