package dev.colonnade.internal.shadow;

import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.LongList;
import dev.colonnade.spi.Layout;
import java.util.Arrays;
import java.util.function.LongConsumer;

/**
 * The copies of a component's values that may be written. A value is <em>exposed</em>, and so
 * copied, before anything gets the means to write it: a table at a time for a walk, and otherwise
 * singly. Where an entity has both copies, the single one counts.
 *
 * <p>Every such means ends at a sync point. So do the copies, which therefore never follow a row.
 */
final class ComponentShadow extends Shadow {
  private final WorldData data;
  private final Entities entities;
  private final LongConsumer exposeIfHeld = this::exposeIfHeld;
  private final CopiedTables.Differences keep = this::keep;
  private final LongList differing = new LongList();
  private CopiedTables tables;
  private CopiedValues singles;
  private boolean hadSingles;

  /** Exposes every value, since cursors that were made before may still write. */
  ComponentShadow(int type, WorldData data) {
    super(type);
    this.data = data;
    entities = data.entities;
    tables = new CopiedTables(type, data.catalog.layout(type));
    singles = new CopiedValues(data.catalog.layout(type));
    Table[] all = data.tables.madeSince(0, archetype -> true).toArray(new Table[0]);
    expose(all, 0, all.length);
    for (int entry = 0; entry < data.pending.size(); entry++) {
      exposeIfHeld(data.pending.entity(entry));
    }
  }

  /** May be called from any thread while the world stands still. */
  synchronized void expose(Table[] some, int from, int to) {
    for (int i = from; i < to; i++) {
      if (some[i].size() > 0 && some[i].hasColumn(type)) {
        tables.cover(some[i], exposeIfHeld);
      }
    }
  }

  /** Takes any handle, from any thread while the world stands still. */
  synchronized void expose(long entity) {
    exposeIfHeld(entity);
  }

  /** Notes the value that an entity is about to gain, which is no write. */
  void admit(long entity, Column value, int row, boolean exposed) {
    int copy = singles.find(entity);
    if (data.catalog.is(type, Layout.SHARED)) {
      // No cursor can write it, and the entity may get an equal value that is not this one.
      if (copy >= 0) {
        singles.forget(copy);
      }
    } else if (copy >= 0) {
      singles.values.set(copy, value.columns(), row);
    } else if (exposed) {
      singles.add(entity, value, row);
    }
  }

  /** Reports the value of a living entity, if it has one and that differs. */
  void report(long entity, boolean exposed, Writes to) {
    if ((exposed || singles.size() > 0) && entities.has(entity, type)) {
      int copy = exposed ? copyOf(entity) : singles.find(entity);
      if (copy >= 0 && differs(copy)) {
        report(copy, to);
      }
    }
  }

  /** Keeps of the tables' copies only the values that may differ, since rows are about to move. */
  void leaveTables() {
    compareTables();
    tables.clear();
  }

  @Override
  boolean mayDiffer() {
    return singles.size() > 0 || !tables.isEmpty();
  }

  @Override
  void reportAll(Writes to) {
    compareTables();
    for (int copy = 0; copy < singles.size(); copy++) {
      long entity = singles.entity(copy);
      if (entities.has(entity, type) && differs(copy)) {
        differing.add(Handles.of(Handles.index(entity), copy));
      }
    }
    Arrays.sort(differing.array(), 0, differing.size());
    for (int i = 0; i < differing.size(); i++) {
      report((int) differing.get(i), to);
    }
    differing.clear();
  }

  void reserve(int count) {
    singles.reserve(count);
    differing.reserve(singles.size() + count);
  }

  void unreserve() {
    singles.trim();
    differing.trim();
  }

  /** Forgets the copies, once all have been reported at a sync point. */
  void clear() {
    singles.clear();
  }

  /** Forgets the copies, in whatever state, and gives back their memory. */
  void discard() {
    tables = new CopiedTables(type, data.catalog.layout(type));
    singles = new CopiedValues(data.catalog.layout(type));
    differing.clear();
    differing.trim();
  }

  private void exposeIfHeld(long entity) {
    try {
      if (entities.has(entity, type)) {
        copyOf(entity);
      }
    } catch (Error error) {
      data.damage = error;
      throw error;
    }
  }

  /** {@return the row of an entity's single copy, which is made if need be} */
  private int copyOf(long entity) {
    int copy = singles.find(entity);
    if (copy >= 0) {
      return copy;
    }
    int inTables = tables.rowOfCopy(data.index.place(entity), data.index.row(entity));
    return inTables >= 0
        ? singles.add(entity, tables.values, inTables)
        : singles.add(entity, entities.column(entity, type), entities.row(entity, type));
  }

  private void compareTables() {
    hadSingles = singles.size() > 0;
    tables.compare(keep);
  }

  private void keep(long entity, int rowOfCopy) {
    if (entity != 0 && !(hadSingles && singles.find(entity) >= 0)) {
      singles.add(entity, tables.values, rowOfCopy);
    }
  }

  private boolean differs(int copy) {
    long entity = singles.entity(copy);
    return !singles.values.isSame(copy, entities.column(entity, type), entities.row(entity, type));
  }

  private void report(int copy, Writes to) {
    long entity = singles.entity(copy);
    Column live = entities.column(entity, type);
    int row = entities.row(entity, type);
    to.reportWrite(type, entity, singles.values, copy, live, row);
    singles.values.set(copy, live.columns(), row);
  }
}
