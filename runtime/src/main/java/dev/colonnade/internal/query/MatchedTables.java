package dev.colonnade.internal.query;

import dev.colonnade.internal.storage.Archetype;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.Tables;
import dev.colonnade.spi.Layout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A query's tables as of one version of the world's. Immutable.
 *
 * @param version what {@link Tables#version} was
 * @param tables the tables, in walk order
 * @param columns for each table and then each term, its generated columns object, or null if absent
 * @param archetypesSeen how many of the world's archetypes have been tested
 * @param archetypes those that were admitted
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record MatchedTables(
    long version,
    Table[] tables,
    @Nullable Object[] columns,
    int archetypesSeen,
    List<Archetype> archetypes) {
  static MatchedTables none() {
    return new MatchedTables(-1, new Table[0], new Object[0], 0, Collections.emptyList());
  }

  /** {@return the tables now, testing only the archetypes that are new} */
  MatchedTables update(Matcher matcher) {
    Tables world = matcher.data.tables;
    List<Archetype> all = world.archetypes;
    List<Archetype> admitted = archetypesSeen == all.size() ? archetypes : admit(matcher, all);
    List<Table> found = new ArrayList<>(tables.length + 1);
    for (int i = 0; i < admitted.size(); i++) {
      admitted.get(i).addTablesTo(found);
    }
    // Stable sorts, last term first, group the tables by the shared values that the query reads.
    for (int term = matcher.types.length - 1; term >= 0; term--) {
      int type = matcher.types[term];
      if (matcher.data.catalog.is(type, Layout.SHARED)) {
        found.sort(
            Comparator.comparingLong(
                table -> table.has(type) ? table.sharedValue(type).serial : -1));
      }
    }
    Table[] sorted = found.toArray(new Table[0]);
    return new MatchedTables(
        world.version(), sorted, columnsOf(sorted, matcher), all.size(), admitted);
  }

  private static @Nullable Object[] columnsOf(Table[] tables, Matcher matcher) {
    int terms = matcher.types.length;
    @Nullable Object[] columns = new Object[tables.length * terms];
    for (int i = 0; i < columns.length; i++) {
      columns[i] = matcher.resolve(i % terms, tables[i / terms].columns(matcher.types[i % terms]));
    }
    return columns;
  }

  private List<Archetype> admit(Matcher matcher, List<Archetype> all) {
    List<Archetype> admitted = new ArrayList<>(archetypes);
    for (Archetype archetype : all.subList(archetypesSeen, all.size())) {
      if (matcher.filter.admits(archetype)) {
        admitted.add(archetype);
      }
    }
    admitted.sort(Archetype.ORDER);
    return admitted;
  }
}
