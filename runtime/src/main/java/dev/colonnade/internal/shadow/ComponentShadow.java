package dev.colonnade.internal.shadow;

import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.LongList;
import dev.colonnade.spi.Layout;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;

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
  private CopiedTables tables;
  private CopiedValues singles;
  private Comparison comparison;

  /** Exposes every value, since cursors that were made before may still write. */
  ComponentShadow(int type, WorldData data) {
    super(type);
    this.data = data;
    entities = data.entities;
    tables = new CopiedTables(type, data.catalog.layout(type));
    singles = new CopiedValues(data.catalog.layout(type));
    comparison = new Comparison(type, data);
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
      if (copy >= 0) {
        reportIfDifferent(entity, copy, to);
      }
    }
  }

  /** Keeps of the tables' copies only the values that may differ, since rows are about to move. */
  void leaveTables() {
    tables.compare(singles);
    tables.clear();
  }

  int exposedCount() {
    return singles.size();
  }

  void listExposed(Table table, LongPredicate wanted, LongList into) {
    for (int copy = 0; copy < singles.size(); copy++) {
      long entity = singles.entity(copy);
      if (data.index.place(entity) == table.id() && wanted.test(entity)) {
        into.add(entity);
      }
    }
  }

  @Override
  boolean mayDiffer() {
    return singles.size() > 0 || !tables.isEmpty();
  }

  @Override
  void reportAll(Writes to) {
    tables.compare(singles);
    if (singles.size() > 0) {
      comparison.report(singles, to);
    }
  }

  void reserve(int count) {
    singles.reserve(count);
    comparison.reserve(singles.size() + count);
  }

  void unreserve() {
    singles.trim();
    comparison = new Comparison(type, data);
  }

  /** Forgets the copies, once all have been reported at a sync point. */
  void clear() {
    singles.clear();
  }

  /** Forgets the copies, in whatever state, and gives back their memory. */
  void discard() {
    tables = new CopiedTables(type, data.catalog.layout(type));
    singles = new CopiedValues(data.catalog.layout(type));
    comparison = new Comparison(type, data);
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
    int row = data.index.row(entity);
    Column inTables = tables.holding(data.index.place(entity), row);
    return inTables != null
        ? singles.add(entity, inTables, row)
        : singles.add(entity, entities.column(entity, type), entities.row(entity, type));
  }

  private void reportIfDifferent(long entity, int copy, Writes to) {
    Column live = entities.column(entity, type);
    int row = entities.row(entity, type);
    if (!singles.values.isSame(copy, live, row)) {
      to.reportWrite(type, entity, singles.values, copy, live, row);
      singles.values.set(copy, live.columns(), row);
    }
  }
}
