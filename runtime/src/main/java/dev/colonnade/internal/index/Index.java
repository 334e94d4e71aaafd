package dev.colonnade.internal.index;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.FieldKind;
import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.storage.column.FieldArrays;
import dev.colonnade.spi.KeyIndex;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * The index of one key, which is some adjacent columns of a component. It holds the keys itself, so
 * a look-up reads no column and can overlap a system that writes the other fields.
 */
final class Index implements KeyIndex {
  final int firstColumn;

  private final WorldData data;
  private final int type;
  private final FieldKind[] kinds;

  // No answer depends on it.
  private final long seed = new Random().nextLong();
  private final List<Table> tables = new ArrayList<>();
  private Groups groups = new Groups(seed);
  Members members = new Members(seed);

  Index(WorldData data, int type, int firstColumn, int columnCount) {
    this.data = data;
    this.type = type;
    this.firstColumn = firstColumn;
    kinds = new FieldKind[columnCount];
    for (int i = 0; i < columnCount; i++) {
      kinds[i] = data.catalog.layout(type).columns().get(firstColumn + i).kind();
    }
    catchUp();
  }

  int columnCount() {
    return kinds.length;
  }

  @Override
  public int narrow(int group, long value) {
    data.requireSound();
    return groups.find(group, value);
  }

  @Override
  public int narrow(int group, @Nullable String value) {
    data.requireSound();
    return groups.find(group, value);
  }

  @Override
  public Entity first(int group) {
    return members.first(group);
  }

  @Override
  public EntityList all(int group, EntityList into) {
    Objects.requireNonNull(into, "The list is null.").clear();
    members.list(group, into);
    return into;
  }

  @Override
  public int count(int group) {
    return groups.count(group);
  }

  /** Files a living entity under the key in a row. */
  void put(long entity, Column values, int row) {
    int old = members.inSlotOf(entity);
    if (old != 0) {
      if (members.entity(old) == entity && isKeyOf(members.group(old), values, row)) {
        return;
      }
      remove(members.entity(old));
    }
    int group = ROOT;
    for (int i = 0; i < kinds.length; i++) {
      Object array = values.array(firstColumn + i);
      group =
          array instanceof String[] texts
              ? groups.join(group, texts[row])
              : groups.join(group, FieldArrays.bits(kinds[i], array, row));
    }
    members.add(entity, group);
  }

  void remove(long entity) {
    groups.leave(members.group(members.inSlotOf(entity)));
    members.remove(entity);
  }

  /** Becomes right for the world, whatever has happened. What has not changed is only compared. */
  void catchUp() {
    int held = 0;
    data.tables.listOccupied(tables);
    for (int i = 0; i < tables.size(); i++) {
      if (tables.get(i).has(type)) {
        putRows(tables.get(i));
        held += tables.get(i).size();
      }
    }
    tables.clear();
    for (int entry = 0; entry < data.pending.size(); entry++) {
      putIfHeld(data.pending.entity(entry));
    }
    // The count is right in a settled world. Only a new index meets another, and has none to lose.
    for (int member = 1; member < members.limit() && members.size() > held; member++) {
      long entity = members.entity(member);
      if (entity != 0 && !data.entities.has(entity, type)) {
        remove(entity);
      }
    }
  }

  /** Starts afresh in no more memory than is needed, or stays as it is if there is none. */
  void rebuild() {
    Groups oldGroups = groups;
    Members oldMembers = members;
    try {
      groups = new Groups(seed);
      members = new Members(seed);
      catchUp();
    } catch (OutOfMemoryError failure) {
      groups = oldGroups;
      members = oldMembers;
      throw failure;
    }
  }

  private void putRows(Table table) {
    long[] entities = table.entities();
    if (!data.entities.isSettled() || !table.hasColumn(type)) {
      for (int row = 0; row < table.size(); row++) {
        putIfHeld(entities[row]);
      }
    } else {
      Column values = table.column(type);
      for (int row = 0; row < table.size(); row++) {
        put(entities[row], values, row);
      }
    }
  }

  private void putIfHeld(long entity) {
    Entities entities = data.entities;
    if (entities.has(entity, type)) {
      put(entity, entities.column(entity, type), entities.row(entity, type));
    }
  }

  private boolean isKeyOf(int leaf, Column values, int row) {
    int group = leaf;
    for (int i = kinds.length - 1; i >= 0; i--, group = groups.parent(group)) {
      Object array = values.array(firstColumn + i);
      boolean same =
          array instanceof String[] texts
              ? groups.holds(group, texts[row])
              : groups.holds(group, FieldArrays.bits(kinds[i], array, row));
      if (!same) {
        return false;
      }
    }
    return true;
  }
}
