package dev.colonnade.internal.storage;

import dev.colonnade.internal.util.Bits;
import dev.colonnade.internal.util.IntList;
import java.util.Arrays;

/** What has happened to one table's rows since the last sync point. */
public final class TableChanges {
  /** The rows whose entity has been destroyed or has changed shape. */
  public final Bits changed = new Bits();

  /** The rows that no entity needs any more. */
  final IntList vacated = new IntList();

  /** The pending entries of the entities that lie here and have changed shape. */
  final IntList reshaped = new IntList();

  /** For each row spawned on the world, how many were spawned before it in any table. */
  final IntList spawnSerials = new IntList();

  /** The group of rows that a sync point is collecting for this table, or -1. */
  int group = -1;

  /** {@return how many of the table's last rows were spawned at or after a serial} */
  public int spawnedSince(int serial) {
    int count = spawnSerials.size();
    if (count == 0) {
      return 0;
    }
    int found = Arrays.binarySearch(spawnSerials.array(), 0, count, serial);
    return count - (found < 0 ? ~found : found);
  }

  void trim() {
    changed.trim();
    vacated.trim();
    reshaped.trim();
    spawnSerials.trim();
  }
}
