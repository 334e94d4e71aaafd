package dev.colonnade.internal.storage;

import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.spi.Layout;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * An exact set of types. It has one table, or with shared components one for each combination of
 * their values. A relation is in the set of the entities that are the source of such an edge.
 */
public final class Archetype {
  /** Orders archetypes by their types alone, so that no walk depends on which came first. */
  public static final Comparator<Archetype> ORDER =
      (left, right) -> compare(left.types, right.types);

  /** The components and relations, ascending. */
  public final int[] types;

  public final int[] components;
  public final int[] sharedTypes;
  final BitSet set;
  final @Nullable Archetype[] neighbours;
  final TreeMap<SharedValue[], Table> tables = new TreeMap<>(Archetype::compareValues);
  final SharedValue[] probe;
  @Nullable Table onlyTable;

  Archetype(BitSet set, Catalog catalog) {
    this.set = set;
    types = set.stream().toArray();
    components = set.stream().filter(type -> !catalog.is(type, Layout.RELATION)).toArray();
    sharedTypes = set.stream().filter(type -> catalog.is(type, Layout.SHARED)).toArray();
    neighbours = new Archetype[catalog.typeCount()];
    probe = new SharedValue[sharedTypes.length];
  }

  public boolean has(int type) {
    return set.get(type);
  }

  /** {@return the tables, in the order in which their shared values came into use} */
  public Collection<Table> tables() {
    return tables.values();
  }

  /** Appends {@link #tables()} to a list, without allocating in the common cases. */
  public void addTablesTo(List<Table> list) {
    if (onlyTable != null) {
      list.add(onlyTable);
    } else if (!tables.isEmpty()) {
      list.addAll(tables.values());
    }
  }

  /** Compares element by element, with a prefix before what it begins. */
  public static int compare(int[] left, int[] right) {
    for (int i = 0; i < Math.min(left.length, right.length); i++) {
      if (left[i] != right[i]) {
        return Integer.compare(left[i], right[i]);
      }
    }
    return Integer.compare(left.length, right.length);
  }

  private static int compareValues(SharedValue[] left, SharedValue[] right) {
    for (int i = 0; i < left.length; i++) {
      if (left[i].serial != right[i].serial) {
        return Long.compare(left[i].serial, right[i].serial);
      }
    }
    return 0;
  }
}
