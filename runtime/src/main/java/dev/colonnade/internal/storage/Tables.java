package dev.colonnade.internal.storage;

import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.TypeSet;
import dev.colonnade.internal.storage.column.ValueQueue;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.internal.util.Chain;
import dev.colonnade.internal.util.Growth;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.util.SpareMemory.Trimmable;
import dev.colonnade.spi.Layout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds, makes and drops a world's tables. */
public final class Tables implements Trimmable {
  private static final int UNNUMBERED = -1;

  private final Catalog catalog;
  public final SharedValues sharedValues = new SharedValues();
  private final @Nullable Archetype[] byBundle;
  private final Chain<Table> byAge = new Chain<>();
  private Archetypes archetypes;
  private EmptyTables empty = new EmptyTables();
  private final IntList freeIds = new IntList();
  private @Nullable Table[] byId = new Table[8];
  // By type and then table id, so that a read by handle need not go through its table.
  private final @Nullable Object[][] columnsById;
  private int idLimit = 1;
  private long version;
  private long dropCount;

  Tables(Catalog catalog) {
    this.catalog = catalog;
    archetypes = new Archetypes(catalog);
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

  /** {@return how many tables have ever been dropped} */
  public long dropCount() {
    return dropCount;
  }

  /** {@return the tables made since an earlier {@link #version} whose archetypes are wanted} */
  public List<Table> madeSince(long earlier, Predicate<Archetype> wanted) {
    List<Table> made = new ArrayList<>();
    Chain.Link<Table> link = byAge.last();
    for (; link != null && link.member.serial > earlier; link = link.previous()) {
      if (wanted.test(link.member.archetype)) {
        made.add(link.member);
      }
    }
    return made;
  }

  public Archetype archetypeOf(int[] types) {
    return archetypes.of(types);
  }

  public Archetype archetypeOf(TypeSet types) {
    return archetypes.of(types);
  }

  public Archetype archetypeOfBundle(int bundle) {
    Archetype archetype = byBundle[bundle];
    if (archetype == null) {
      archetype = archetypeOf(catalog.bundleTypes(bundle));
      archetype.isOfBundle = true;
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
    Archetype archetype =
        from.has(type) ? from.archetype : archetypes.neighbour(from.archetype, type);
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
    Archetype archetype = archetypes.neighbour(from.archetype, type);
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

  /** {@return a table, or if it has been dropped, the one that now has its types and values} */
  public Table successor(Table table) {
    return table.id != 0 ? table : of(archetypeOf(table.archetype.types), table.sharedValues);
  }

  /** Notes that a table may just have lost its last row. */
  public void shrank(Table table) {
    if (table.size() == 0) {
      empty.add(table);
    }
  }

  /** Notes a user's call that has sync points in it, such as a tick. */
  public void countCall() {
    empty.countCall();
  }

  /** {@return whether a sync point can do without {@link #dropEmptied}} If so, it is counted. */
  public boolean passSyncPoint() {
    if (empty.firstDue() != null) {
      return false;
    }
    empty.countSyncPoint();
    return true;
  }

  /** Ends a sync point by dropping the tables that have been empty for long enough. */
  public void dropEmptied() {
    empty.countSyncPoint();
    dropDue();
  }

  /** Exchanges two tables' ids, so that records need not change when their rows are exchanged. */
  void swapIds(Table left, Table right) {
    int leftId = left.id;
    freeId(leftId);
    freeId(right.id);
    setId(left, right.id);
    setId(right, leftId);
  }

  /** Refills a list with the tables that have rows, in no particular order. */
  public void listOccupied(List<Table> into) {
    into.clear();
    for (Chain.Link<Table> link = byAge.last(); link != null; link = link.previous()) {
      if (link.member.size() > 0) {
        into.add(link.member);
      }
    }
  }

  /** {@return every table, in walk order} */
  public List<Table> inOrder() {
    List<Table> tables = madeSince(0, archetype -> true);
    tables.sort(Table.ORDER);
    return tables;
  }

  /**
   * Empties every table, for some of them to be refilled.
   *
   * @param refilled those tables, by the ids that they are to have, with null for any other id
   */
  public void reset(List<@Nullable Table> refilled) {
    for (Chain.Link<Table> link = byAge.last(); link != null; link = link.previous()) {
      Table table = link.member;
      if (table.size() > 0) {
        table.truncate(0);
        shrank(table);
      }
      freeId(table.id);
      table.id = UNNUMBERED;
    }
    idLimit = Math.max(1, refilled.size());
    freeIds.clear();
    for (int id = 1; id < idLimit; id++) {
      Table table = refilled.get(id);
      if (table == null) {
        freeIds.add(id);
      } else {
        setId(table, id);
        empty.remove(table);
      }
    }
    for (Chain.Link<Table> link = byAge.last(); link != null; link = link.previous()) {
      if (link.member.id == UNNUMBERED) {
        assignId(link.member);
      }
    }
    dropDue();
  }

  /** Drops every table, trusting nothing but the chain of them. */
  void wipe() {
    for (Chain.Link<Table> link; (link = byAge.last()) != null; byAge.remove(link)) {
      link.member.drop();
      for (SharedValue value : link.member.sharedValues) {
        value.tableCount = 0;
      }
      dropCount++;
    }
    version++;
    sharedValues.clear();
    archetypes = new Archetypes(catalog);
    empty = new EmptyTables();
    Arrays.fill(byBundle, null);
    Arrays.fill(byId, null);
    Arrays.fill(columnsById, new Object[0]);
    idLimit = 1;
    freeIds.clear();
  }

  @Override
  public void trim() {
    List<Table> tables = madeSince(0, archetype -> true);
    tables.forEach(this::dropIfEmpty);
    tables.forEach(Table::trim);
    archetypes.trim();
    sharedValues.trim();
    trimIds();
  }

  private void trimIds() {
    freeIds.clear();
    while (idLimit > 1 && byId[idLimit - 1] == null) {
      idLimit--;
    }
    for (int id = idLimit - 1; id > 0; id--) {
      if (byId[id] == null) {
        freeIds.add(id);
      }
    }
    freeIds.trim();
    byId = Arrays.copyOf(byId, idLimit);
    for (int type = 0; type < columnsById.length; type++) {
      columnsById[type] =
          Arrays.copyOf(columnsById[type], Math.min(columnsById[type].length, idLimit));
    }
  }

  /** {@return the table for the shared values in an archetype's probe} */
  @SuppressWarnings("NullAway") // The probe is filled before each use, and must retain nothing.
  public Table probed(Archetype archetype) {
    if (archetype.onlyTable != null) {
      return archetype.onlyTable;
    }
    Table table = of(archetype, archetype.probe);
    Arrays.fill(archetype.probe, null);
    return table;
  }

  private SharedValue intern(int type, ValueQueues values) {
    ValueQueue queue = values.get(type);
    return sharedValues.intern(queue, queue.head());
  }

  private void register(Table table) {
    table.serial = ++version;
    byAge.add(table.amongAll);
    table.archetype.tables.put(table.sharedValues, table);
    if (table.sharedValues.length == 0) {
      table.archetype.onlyTable = table;
    }
    for (SharedValue value : table.sharedValues) {
      sharedValues.retain(value);
    }
  }

  private void dropDue() {
    for (Table table; (table = empty.takeDue()) != null; ) {
      dropIfEmpty(table);
    }
  }

  private void dropIfEmpty(Table table) {
    if (table.size() > 0 || table.isPermanent) {
      return;
    }
    freeIds.add(table.id);
    freeId(table.id);
    empty.remove(table);
    table.archetype.tables.remove(table.sharedValues);
    table.archetype.onlyTable = null;
    archetypes.release(table.archetype);
    for (SharedValue value : table.sharedValues) {
      sharedValues.release(value);
    }
    version++;
    dropCount++;
    table.drop();
    byAge.remove(table.amongAll);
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
