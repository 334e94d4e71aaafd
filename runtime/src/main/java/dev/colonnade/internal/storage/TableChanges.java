package dev.colonnade.internal.storage;

import dev.colonnade.internal.util.Bits;
import dev.colonnade.internal.util.IntList;
import java.util.Arrays;

/** What has happened to one table's rows since the last sync point. */
public final class TableChanges {
  // Looking at this many words for each that has a mark costs less than moving one row.
  private static final int DENSE = 16;

  /** The rows whose entity has been destroyed or has changed shape. */
  public final Bits changed = new Bits();

  /** The words of {@link #changed} that are not 0, so that a few changes cost no search. */
  private final IntList words = new IntList();

  /** For each row spawned on the world, how many were spawned before it in any table. */
  final IntList spawnSerials = new IntList();

  /** While a run of adds is replayed, the positions of those that move rows of this table. */
  public final IntList commands = new IntList();

  /** While a query-wide change makes room, how many rows are to come to this table. */
  public int arriving;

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

  /** Marks a row as changed, and returns false if it was already. */
  public boolean mark(int row) {
    long before = changed.add(row);
    if (before == 0) {
      words.add(row >>> 6);
    }
    return (before & 1L << row) == 0;
  }

  /** Marks a range of rows, and returns where it stopped: at its end, or short of a marked row. */
  public int mark(int from, int to) {
    int row = from;
    while (row < to) {
      int end = Math.min(to, (row | 63) + 1);
      long bits = -1L << row & -1L >>> -end;
      if ((changed.word(row >>> 6) & bits) != 0) {
        break;
      }
      if (changed.add(row >>> 6, bits) == 0) {
        words.add(row >>> 6);
      }
      row = end;
    }
    return row;
  }

  /** Lists the changed rows and forgets them. They ascend, unless they are few and far apart. */
  public void takeRows(int tableSize, IntList into) {
    int wordCount = (tableSize + 63) >>> 6;
    boolean dense = wordCount / DENSE < words.size();
    int total = 0;
    for (int i = 0; i < words.size(); i++) {
      total += Long.bitCount(changed.word(words.get(i)));
    }
    int[] rows = into.resize(total);
    int count = 0;
    for (int i = 0, end = dense ? wordCount : words.size(); i < end; i++) {
      int word = dense ? i : words.get(i);
      for (long rest = changed.takeWord(word); rest != 0; rest &= rest - 1) {
        rows[count++] = (word << 6) + Long.numberOfTrailingZeros(rest);
      }
    }
    words.clear();
  }

  void trim() {
    changed.trim();
    words.trim();
    commands.trim();
    spawnSerials.trim();
  }
}
