package dev.colonnade.internal.storage;

import dev.colonnade.internal.util.Growth;
import dev.colonnade.internal.util.SpareMemory.Trimmable;
import java.util.Arrays;

/**
 * Leads from a handle to its row. An entity's <em>place</em> is its table's id, or the complement
 * of its {@link Pending} entry if it has changed shape; a dead handle's place is 0.
 */
public final class EntityIndex implements Trimmable {
  // Version, place and row lie together, so that a lookup costs one cache miss.
  private static final int STRIDE = 3;
  private static final int PLACE = 1;
  private static final int ROW = 2;
  private static final int PRELOADED = 256;

  private int[] records = new int[0];
  private int slots;
  private int count;

  @SuppressWarnings("UnusedVariable") // Keeps the JIT from removing the loads.
  private int preloaded;

  /** {@return the number of living entities} */
  public int count() {
    return count;
  }

  /** {@return the place of any handle} */
  public int place(long entity) {
    if (entity >>> 32 >= slots) {
      return 0;
    }
    int at = Handles.index(entity) * STRIDE;
    return records[at] == Handles.version(entity) ? records[at + PLACE] : 0;
  }

  /** {@return the place in the slot of a handle that has been alive, or of handle 0} */
  int placeInSlot(long entity) {
    return records[Handles.index(entity) * STRIDE + PLACE];
  }

  /** {@return the handle that last lived in a slot, with version 0 if that is not known} */
  long latestIn(int slot) {
    return Handles.of(slot, slot < slots ? records[slot * STRIDE] : 0);
  }

  /** {@return the row that a living entity has had since the last sync point, or its spawn} */
  public int row(long entity) {
    return records[Handles.index(entity) * STRIDE + ROW];
  }

  /** {@return a living entity's {@link #row}, or -1 if it has changed shape} */
  int rowInTable(long entity) {
    int at = Handles.index(entity) * STRIDE;
    return records[at + PLACE] > 0 ? records[at + ROW] : -1;
  }

  /**
   * Looks up the next few of some handles, or of any numbers, and returns where it stopped. Here
   * their cache misses overlap, as they would not among the work that each then needs.
   */
  public int preload(long[] entities, int from, int to) {
    int end = from + Math.min(PRELOADED, to - from);
    int places = 0;
    for (int i = from; i < end; i++) {
      places += place(entities[i]);
    }
    preloaded = places;
    return end;
  }

  /** Brings a handle to life. */
  public void add(long entity, int place, int row) {
    int index = Handles.index(entity);
    if (index >= slots) {
      reserve(index + 1);
    }
    records[index * STRIDE] = Handles.version(entity);
    move(entity, place, row);
    count++;
  }

  /** Brings to life the handles in adjacent rows of a table. */
  public void addRows(long[] entities, int from, int to, int place) {
    int[] into = records;
    for (int row = from; row < to; row++) {
      long entity = entities[row];
      int at = Handles.index(entity) * STRIDE;
      if (at >= into.length) {
        reserve(Handles.index(entity) + 1);
        into = records;
      }
      into[at] = Handles.version(entity);
      into[at + PLACE] = place;
      into[at + ROW] = row;
    }
    count += to - from;
  }

  public void move(long entity, int place, int row) {
    int at = Handles.index(entity) * STRIDE;
    records[at + PLACE] = place;
    records[at + ROW] = row;
  }

  public void remove(long entity) {
    records[Handles.index(entity) * STRIDE + PLACE] = 0;
    count--;
  }

  public void reserve(int slotCount) {
    if (slotCount > slots) {
      resize(Math.min(Growth.next(slots, slotCount), Handles.MAX_SLOTS));
    }
  }

  public int capacity() {
    return slots;
  }

  public long bytes() {
    return (long) Integer.BYTES * records.length;
  }

  /** Goes back to the {@link #capacity} before a {@link #reserve} that has not been used. */
  public void unreserve(int capacity) {
    if (capacity < slots) {
      resize(capacity);
    }
  }

  /** Becomes a copy of another index. Neither has an entity at or past its given limit. */
  public void copyFrom(EntityIndex other, int otherLimit, int ownLimit) {
    int copied = Math.min(otherLimit, other.slots);
    reserve(copied);
    System.arraycopy(other.records, 0, records, 0, copied * STRIDE);
    Arrays.fill(records, copied * STRIDE, Math.max(copied, Math.min(ownLimit, slots)) * STRIDE, 0);
    count = other.count;
  }

  void wipe() {
    resize(0);
    count = 0;
  }

  @Override
  public void trim() {
    int used = slots;
    while (used > 0 && records[(used - 1) * STRIDE + PLACE] == 0) {
      used--;
    }
    resize(used);
  }

  private void resize(int newSlots) {
    records = Arrays.copyOf(records, newSlots * STRIDE);
    slots = newSlots;
  }
}
