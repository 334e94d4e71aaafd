package dev.colonnade.internal.storage;

import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.TypeSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps one {@link Archetype} for each set of types that has a table, or that a bundle has. */
final class Archetypes {
  private static final int RECENT = 64;

  private final Catalog catalog;
  private Map<BitSet, Archetype> bySet = new HashMap<>();
  private Map<TypeSet, Archetype> byTypeSet = new HashMap<>();

  // By hash. Going through the map would take as long as the rest of a small instance.
  private final @Nullable Archetype[] recent = new Archetype[RECENT];

  Archetypes(Catalog catalog) {
    this.catalog = catalog;
  }

  Archetype of(int[] types) {
    BitSet set = new BitSet();
    for (int type : types) {
      set.set(type);
    }
    return of(set);
  }

  Archetype of(TypeSet types) {
    int at = types.hashCode() & (RECENT - 1);
    Archetype archetype = recent[at];
    if (archetype == null || !types.equals(archetype.typeSet)) {
      archetype = find(types);
      recent[at] = archetype;
    }
    return archetype;
  }

  private Archetype find(TypeSet types) {
    Archetype archetype = byTypeSet.get(types);
    if (archetype == null) {
      archetype = of(types.idsIn(catalog));
      archetype.typeSet = types;
      byTypeSet.put(types, archetype);
    }
    return archetype;
  }

  /** {@return the archetype that differs from another in one type} */
  Archetype neighbour(Archetype from, int type) {
    Archetype neighbour = from.neighbours[type];
    if (neighbour == null) {
      BitSet set = (BitSet) from.set.clone();
      set.flip(type);
      neighbour = of(set);
      from.neighbours[type] = neighbour;
      neighbour.neighbours[type] = from;
    }
    return neighbour;
  }

  /** Forgets an archetype, unless it is still needed. */
  void release(Archetype archetype) {
    if (archetype.tables.isEmpty() && !archetype.isOfBundle) {
      bySet.remove(archetype.set);
      if (archetype.typeSet != null) {
        byTypeSet.remove(archetype.typeSet);
        recent[archetype.typeSet.hashCode() & (RECENT - 1)] = null;
      }
      for (int type = 0; type < archetype.neighbours.length; type++) {
        Archetype neighbour = archetype.neighbours[type];
        if (neighbour != null) {
          neighbour.neighbours[type] = null;
        }
      }
      Arrays.fill(archetype.neighbours, null);
    }
  }

  void trim() {
    bySet = new HashMap<>(bySet);
    byTypeSet = new HashMap<>(byTypeSet);
  }

  private Archetype of(BitSet set) {
    Archetype archetype = bySet.get(set);
    if (archetype == null) {
      archetype = new Archetype(set, catalog);
      bySet.put(set, archetype);
    }
    return archetype;
  }
}
