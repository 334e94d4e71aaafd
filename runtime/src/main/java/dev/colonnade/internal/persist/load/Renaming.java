package dev.colonnade.internal.persist.load;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.FieldKind;
import dev.colonnade.internal.persist.load.StagedWorld.Cells;
import dev.colonnade.internal.persist.load.StagedWorld.Links;
import dev.colonnade.internal.persist.load.StagedWorld.Rows;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.Lease;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.spi.Field;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Gives the entities of a save new handles, in the order of their old ones. */
public final class Renaming {
  private final long[] oldBySlot;
  private final long[] newBySlot;
  private final EntityList handles = new EntityList();
  // Splitting a relation gives several the same ends, and no array may be renamed twice.
  private final Set<long[]> renamed = Collections.newSetFromMap(new IdentityHashMap<>());

  public Renaming(SavedSlots slots, Lease lease) {
    oldBySlot = slots.living();
    newBySlot = new long[oldBySlot.length];
    lease.ensure((int) Arrays.stream(oldBySlot).filter(handle -> handle != 0).count());
    for (int slot = 0; slot < oldBySlot.length; slot++) {
      if (oldBySlot[slot] != 0) {
        newBySlot[slot] = lease.take();
        handles.add(new Entity(newBySlot[slot]));
      }
    }
  }

  /** Renames all that a save holds, and returns the new handles. */
  public EntityList apply(StagedWorld staged) {
    for (Rows rows : staged.tables()) {
      rename(rows.handles());
      for (Cells cells : rows.components().values()) {
        renameFields(cells.values());
      }
    }
    for (Links links : staged.relations().values()) {
      rename(links.ends().sources());
      rename(links.ends().targets());
      renameFields(links.payloads());
    }
    return handles;
  }

  private void renameFields(Column column) {
    List<Field> fields = column.layout.columns();
    for (int i = 0; i < fields.size(); i++) {
      if (fields.get(i).kind() == FieldKind.ENTITY) {
        rename((long[]) column.array(i));
      }
    }
  }

  /** Turns what was dead into the null handle, because its bits may be alive in this world. */
  private void rename(long[] array) {
    if (renamed.add(array)) {
      for (int i = 0; i < array.length; i++) {
        int slot = Handles.index(array[i]);
        boolean wasAlive = slot >= 0 && slot < oldBySlot.length && oldBySlot[slot] == array[i];
        array[i] = wasAlive ? newBySlot[slot] : 0;
      }
    }
  }
}
