package dev.colonnade.internal.storage;

import dev.colonnade.internal.util.Bits;
import dev.colonnade.internal.util.IntList;
import java.util.Arrays;

/** What has happened to one table's rows since the last sync point. */
public final class TableChanges {
  private final Bits changed = new Bits();
  private final IntList vacated = new IntList();
  private final IntList reshaped = new IntList();
  private final IntList spawnSerials = new IntList();
  private int group = -1;

  /** {@return the rows whose entity has been destroyed or has changed shape} */
  public Bits changed() {
    return changed;
  }

  /** {@return the rows that no entity needs any more} */
  public IntList vacated() {
    return vacated;
  }

  /** {@return the pending entries of the entities that lie here and have changed shape} */
  public IntList reshaped() {
    return reshaped;
  }

  /** {@return for each row spawned on the world, how many were spawned before it in any table} */
  public IntList spawnSerials() {
    return spawnSerials;
  }

  /** {@return how many of the table's last rows were spawned at or after a serial} */
  public int spawnedSince(int serial) {
    int count = spawnSerials.size();
    if (count == 0) {
      return 0;
    }
    int found = Arrays.binarySearch(spawnSerials.array(), 0, count, serial);
    return count - (found < 0 ? ~found : found);
  }

  /** {@return the group of rows that a sync point is collecting for this table, or -1} */
  public int group() {
    return group;
  }

  public void setGroup(int group) {
    this.group = group;
  }

  void trim() {
    changed.trim();
    vacated.trim();
    reshaped.trim();
    spawnSerials.trim();
  }
}
