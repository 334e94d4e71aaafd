package dev.colonnade.internal.storage;

import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.TypeSet;
import dev.colonnade.spi.Layout;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * An exact set of types. It has one table, or with shared components one for each combination of
 * their values. A relation is in the set of the entities that are the source of such an edge.
 */
public final class Archetype {
  /** The components and relations, ascending. */
  public final int[] types;

  public final int[] components;
  public final int[] sharedTypes;
  final int[] valueTypes;
  final int[] enableableTypes;
  final BitSet set;
  final @Nullable Archetype[] neighbours;
  final TreeMap<SharedValue[], Table> tables = new TreeMap<>(Archetype::compareValues);

  /** Where to put the shared values for {@link Tables#probed}. */
  public final SharedValue[] probe;

  @Nullable Table onlyTable;
  @Nullable TypeSet typeSet;
  boolean isOfBundle;

  Archetype(BitSet set, Catalog catalog) {
    this.set = set;
    types = set.stream().toArray();
    components = select(types, type -> !catalog.is(type, Layout.RELATION));
    sharedTypes = select(types, type -> catalog.is(type, Layout.SHARED));
    valueTypes =
        select(components, type -> catalog.hasFields(type) && !catalog.is(type, Layout.SHARED));
    enableableTypes = select(types, type -> catalog.is(type, Layout.ENABLEABLE));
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

  /** Compares element by element, with a prefix before what it begins. */
  public static int compare(int[] left, int[] right) {
    for (int i = 0; i < Math.min(left.length, right.length); i++) {
      if (left[i] != right[i]) {
        return Integer.compare(left[i], right[i]);
      }
    }
    return Integer.compare(left.length, right.length);
  }

  private static int[] select(int[] types, IntPredicate wanted) {
    int[] selected = new int[types.length];
    int count = 0;
    for (int type : types) {
      if (wanted.test(type)) {
        selected[count++] = type;
      }
    }
    return count == types.length ? types : Arrays.copyOf(selected, count);
  }

  static int compareValues(SharedValue[] left, SharedValue[] right) {
    for (int i = 0; i < left.length; i++) {
      if (left[i].serial != right[i].serial) {
        return Long.compare(left[i].serial, right[i].serial);
      }
    }
    return 0;
  }
}
