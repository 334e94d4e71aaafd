package dev.colonnade.internal.template;

import dev.colonnade.internal.storage.Archetype;
import dev.colonnade.internal.storage.SharedValue;
import dev.colonnade.internal.storage.SharedValues;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.Tables;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.IntList;
import java.util.ArrayList;

/**
 * The tables in which one instance of a template belongs: one for each {@link Group#step} entities.
 * Finding them is all that a user's code can make fail, so it is done before anything changes.
 */
final class Placement {
  private final Tables tables;
  private final ArrayList<Table> found = new ArrayList<>();
  private final ArrayList<SharedValue> held = new ArrayList<>();

  // The tables in which room is being made, and what room they had.
  private final ArrayList<Table> distinct = new ArrayList<>();
  private final IntList capacities = new IntList();

  Placement(WorldData data) {
    tables = data.tables;
  }

  /** Finds the tables, given the instance's handles by position. */
  void find(Template template, long[] instance, Values.Kept kept) {
    if (template.shares) {
      findShared(template, instance, kept);
    }
  }

  /**
   * {@return the table of a group's entities, given how many steps of the template precede them}
   */
  Table table(Template template, Group group, int step) {
    return template.shares ? found.get(step) : tables.probed(tables.archetypeOf(group.types));
  }

  private void findShared(Template template, long[] instance, Values.Kept kept) {
    clear();
    try {
      // Values get their serials in the saved order, and are held until tables have them.
      for (Values pool : template.pools) {
        for (int row = 0; row < pool.column.capacity(); row++) {
          hold(intern(pool, row, instance, kept));
        }
      }
      for (Group group : template.groups) {
        Archetype archetype = tables.archetypeOf(group.types);
        for (int position = group.start; position < group.end; position += group.step) {
          for (int i = 0; i < group.shared.length; i++) {
            Cells cells = group.shared[i];
            archetype.probe[i] =
                cells.sharedRow() == Cells.UNSHARED
                    ? intern(cells.values(), position - cells.start(), instance, kept)
                    : held.get(firstOf(cells.values(), template.pools) + cells.sharedRow());
          }
          found.add(tables.probed(archetype));
        }
      }
    } finally {
      while (!held.isEmpty()) {
        tables.sharedValues.release(held.remove(held.size() - 1));
      }
    }
  }

  /** Makes all the room that the instance needs in its tables, or none of it. */
  void reserve(Template template, boolean atSyncPoint) {
    try {
      int step = 0;
      for (Group group : template.groups) {
        for (int position = group.start; position < group.end; position += group.step) {
          Table table = table(template, group, step++);
          if (table.changes.arriving == 0) {
            capacities.add(table.capacity());
            distinct.add(table);
          }
          table.changes.arriving += group.step;
        }
      }
      for (int i = 0; i < distinct.size(); i++) {
        Table table = distinct.get(i);
        if (atSyncPoint) {
          table.reserve(table.size() + table.changes.arriving);
        } else {
          table.reserveSpawns(table.changes.arriving);
        }
      }
    } catch (OutOfMemoryError failure) {
      for (int i = 0; i < distinct.size(); i++) {
        if (atSyncPoint) {
          distinct.get(i).unreserve(capacities.get(i));
        } else {
          distinct.get(i).unreserveSpawns();
        }
      }
      throw failure;
    } finally {
      for (int i = 0; i < distinct.size(); i++) {
        distinct.get(i).changes.arriving = 0;
      }
      distinct.clear();
      capacities.clear();
    }
  }

  /** Lets go of the tables. */
  void clear() {
    found.clear();
  }

  void trim() {
    clear();
    found.trimToSize();
    held.trimToSize();
    distinct.trimToSize();
    capacities.trim();
  }

  /** {@return where a pool's values begin among those that are held} */
  private static int firstOf(Values pool, Values[] pools) {
    int first = 0;
    for (int i = 0; pools[i] != pool; i++) {
      first += pools[i].column.capacity();
    }
    return first;
  }

  private void hold(SharedValue value) {
    held.add(value);
    tables.sharedValues.retain(value);
  }

  private SharedValue intern(Values values, int row, long[] instance, Values.Kept kept) {
    SharedValues shared = tables.sharedValues;
    if (values.keepsAll(row, kept)) {
      return shared.intern(values.column, row);
    }
    Column copy = Column.ofOne(values.column.layout, values.column.columns(), row);
    values.translate(row, 1, copy, 0, instance, kept);
    return shared.intern(copy, 0);
  }
}
