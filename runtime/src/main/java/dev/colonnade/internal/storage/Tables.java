package dev.colonnade.internal.storage;

import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.ValueQueue;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.internal.util.Growth;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.util.SpareMemory.Trimmable;
import dev.colonnade.spi.Layout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds and makes a world's tables. Those with shared values are dropped when they empty; the
 * others, and all archetypes, stay.
 */
public final class Tables implements Trimmable {
  private final Catalog catalog;
  public final SharedValues sharedValues = new SharedValues();
  private final Map<BitSet, Archetype> bySet = new HashMap<>();

  /** The archetypes, in a list that is only ever appended to. */
  public final List<Archetype> archetypes = new ArrayList<>();

  private final @Nullable Archetype[] byBundle;
  private final List<Table> mayBeEmpty = new ArrayList<>();
  private final IntList freeIds = new IntList();
  private @Nullable Table[] byId = new Table[8];
  // By type and then table id, so that a read by handle need not go through its table.
  private final @Nullable Object[][] columnsById;
  private int idLimit = 1;
  private long version;

  Tables(Catalog catalog) {
    this.catalog = catalog;
    byBundle = new Archetype[catalog.bundleCount()];
    columnsById = new Object[catalog.typeCount()][0];
  }

  public Table get(int id) {
    return Objects.requireNonNull(byId[id]);
  }

  /** {@return what {@link Table#columns(int)} gives, or null if no table has that id} */
  public @Nullable Object columns(int type, int id) {
    @Nullable Object[] columns = columnsById[type];
    return id >= 0 && id < columns.length ? columns[id] : null;
  }

  /** {@return a number that differs once a table has been made or dropped} */
  public long version() {
    return version;
  }

  public Archetype archetypeOf(int[] types) {
    BitSet set = new BitSet();
    for (int type : types) {
      set.set(type);
    }
    return archetype(set);
  }

  public Archetype archetypeOfBundle(int bundle) {
    Archetype archetype = byBundle[bundle];
    if (archetype == null) {
      archetype = archetypeOf(catalog.bundleTypes(bundle));
      byBundle[bundle] = archetype;
    }
    return archetype;
  }

  /** {@return the table for a bundle, whose shared values are at the heads of their queues} */
  public Table ofBundle(int bundle, ValueQueues values) {
    Archetype known = byBundle[bundle];
    return known != null && known.onlyTable != null
        ? known.onlyTable
        : findOfBundle(bundle, values);
  }

  private Table findOfBundle(int bundle, ValueQueues values) {
    Archetype archetype = archetypeOfBundle(bundle);
    for (int i = 0; i < archetype.probe.length; i++) {
      archetype.probe[i] = intern(archetype.sharedTypes[i], values);
    }
    return probed(archetype);
  }

  /** {@return the table for an entity of {@code from} once it has a value of a type} */
  public Table adding(Table from, int type, ValueQueues values) {
    if (!catalog.is(type, Layout.SHARED)) {
      return from.has(type) ? from : toggling(from, type);
    }
    return sharing(from, type, values);
  }

  private Table sharing(Table from, int type, ValueQueues values) {
    Archetype archetype = from.has(type) ? from.archetype : neighbour(from.archetype, type);
    for (int i = 0; i < archetype.probe.length; i++) {
      int shared = archetype.sharedTypes[i];
      archetype.probe[i] = shared == type ? intern(type, values) : from.sharedValue(shared);
    }
    return probed(archetype);
  }

  /** Throws what {@link #adding} would, for a change that cannot stop once it has begun. */
  public void requireHashable(int type, ValueQueues values) {
    if (catalog.is(type, Layout.SHARED)) {
      intern(type, values);
    }
  }

  /** {@return the table that lacks a type of {@code from}, or adds one that is not shared} */
  public Table toggling(Table from, int type) {
    Archetype known = from.archetype.neighbours[type];
    return known != null && known.onlyTable != null ? known.onlyTable : findToggled(from, type);
  }

  private Table findToggled(Table from, int type) {
    Archetype archetype = neighbour(from.archetype, type);
    for (int i = 0; i < archetype.probe.length; i++) {
      archetype.probe[i] = from.sharedValue(archetype.sharedTypes[i]);
    }
    return probed(archetype);
  }

  /** {@return an archetype's table for interned shared values, in the order of their types} */
  public Table of(Archetype archetype, SharedValue[] values) {
    Table table = archetype.tables.get(values);
    if (table == null) {
      table = new Table(archetype, values.clone(), catalog);
      register(table);
      assignId(table);
      shrank(table);
    }
    return table;
  }

  /** Notes that a table may have lost its last row. */
  public void shrank(Table table) {
    if (table.size() == 0 && table.sharedValues.length > 0) {
      mayBeEmpty.add(table);
    }
  }

  /** Drops the tables of shared values that no longer have rows. */
  public void dropEmptied() {
    while (!mayBeEmpty.isEmpty()) {
      Table table = mayBeEmpty.remove(mayBeEmpty.size() - 1);
      if (table.size() == 0 && table.id != 0) {
        freeId(table.id);
        freeIds.add(table.id);
        drop(table);
      }
    }
  }

  /** Exchanges two tables' ids, so that records need not change when their rows are exchanged. */
  void swapIds(Table left, Table right) {
    int leftId = left.id;
    freeId(leftId);
    freeId(right.id);
    setId(left, right.id);
    setId(right, leftId);
  }

  /** Lists the tables by id, with null for an id that is not in use. */
  public void listById(List<@Nullable Table> into) {
    into.clear();
    for (int id = 0; id < idLimit; id++) {
      into.add(byId[id]);
    }
  }

  /** {@return every table, in walk order} */
  public List<Table> inOrder() {
    List<Archetype> sorted = new ArrayList<>(archetypes);
    sorted.sort(Archetype.ORDER);
    List<Table> tables = new ArrayList<>();
    for (Archetype archetype : sorted) {
      tables.addAll(archetype.tables());
    }
    return tables;
  }

  /**
   * Empties every table and goes back to an earlier {@link #listById}: dropped tables return, and
   * newer ones are dropped or get other ids.
   */
  public void reset(List<@Nullable Table> earlier) {
    List<Table> newer = mayBeEmpty;
    newer.clear();
    for (int id = 1; id < idLimit; id++) {
      Table table = byId[id];
      if (table != null) {
        table.truncate(0);
        table.id = -1;
        newer.add(table);
        freeId(id);
      }
    }
    for (int id = 1; id < earlier.size(); id++) {
      Table table = earlier.get(id);
      if (table != null && table.id != 0) {
        table.id = id;
      }
    }
    // Dropping comes first, because a newer table may hold a value equal to a returning one's.
    for (int i = 0; i < newer.size(); i++) {
      if (newer.get(i).id < 0 && newer.get(i).sharedValues.length > 0) {
        drop(newer.get(i));
      }
    }
    reinstate(earlier);
    for (int i = 0; i < newer.size(); i++) {
      if (newer.get(i).id < 0) {
        assignId(newer.get(i));
      }
    }
    newer.clear();
  }

  @Override
  public void trim() {
    inOrder().forEach(Table::trim);
  }

  private void reinstate(List<@Nullable Table> earlier) {
    idLimit = Math.max(1, earlier.size());
    freeIds.clear();
    for (int id = 1; id < idLimit; id++) {
      Table table = earlier.get(id);
      if (table == null) {
        freeIds.add(id);
      } else {
        if (table.id == 0) {
          register(table);
        }
        setId(table, id);
      }
    }
  }

  @SuppressWarnings("NullAway") // The probe is filled before each use, and must retain nothing.
  private Table probed(Archetype archetype) {
    Table table = of(archetype, archetype.probe);
    Arrays.fill(archetype.probe, null);
    return table;
  }

  private SharedValue intern(int type, ValueQueues values) {
    ValueQueue queue = values.get(type);
    return sharedValues.intern(queue, queue.head());
  }

  private Archetype neighbour(Archetype from, int type) {
    Archetype neighbour = from.neighbours[type];
    if (neighbour == null) {
      BitSet set = (BitSet) from.set.clone();
      set.flip(type);
      neighbour = archetype(set);
      from.neighbours[type] = neighbour;
    }
    return neighbour;
  }

  private Archetype archetype(BitSet set) {
    Archetype archetype = bySet.get(set);
    if (archetype == null) {
      archetype = new Archetype(set, catalog);
      bySet.put(set, archetype);
      archetypes.add(archetype);
    }
    return archetype;
  }

  private void register(Table table) {
    table.archetype.tables.put(table.sharedValues, table);
    if (table.sharedValues.length == 0) {
      table.archetype.onlyTable = table;
    }
    for (SharedValue value : table.sharedValues) {
      sharedValues.retain(value);
    }
    version++;
  }

  private void drop(Table table) {
    table.archetype.tables.remove(table.sharedValues);
    for (SharedValue value : table.sharedValues) {
      sharedValues.release(value);
    }
    table.id = 0;
    // Queries and checkpoints may still point to it.
    table.trim();
    version++;
  }

  private void assignId(Table table) {
    setId(table, freeIds.size() > 0 ? freeIds.pop() : idLimit++);
  }

  private void setId(Table table, int id) {
    if (id >= byId.length) {
      byId = Arrays.copyOf(byId, Growth.next(byId.length, id + 1));
    }
    byId[id] = table;
    table.id = id;
    for (int type : table.archetype.types) {
      if (id >= columnsById[type].length) {
        columnsById[type] = Arrays.copyOf(columnsById[type], byId.length);
      }
      columnsById[type][id] = table.columns(type);
    }
  }

  private void freeId(int id) {
    for (int type : get(id).archetype.types) {
      columnsById[type][id] = null;
    }
    byId[id] = null;
  }
}
