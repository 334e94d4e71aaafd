package dev.colonnade.internal.storage;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import org.jspecify.annotations.Nullable;

/** Reads and builds the bits of an {@link dev.colonnade.Entity}. */
public final class Handles {
  /** The most slots that a world has, which keeps every per-slot array within an int's reach. */
  public static final int MAX_SLOTS = 1 << 29;

  private Handles() {}

  public static long of(int index, int version) {
    return (long) index << 32 | version;
  }

  public static int index(long handle) {
    return (int) (handle >>> 32);
  }

  public static int version(long handle) {
    return (int) handle;
  }

  public static void requireSpawnCount(int count) {
    if (count < 0 || count > MAX_SLOTS) {
      throw new IllegalArgumentException(
          "The count is " + count + ". Pass a number from 0 to " + MAX_SLOTS + ".");
    }
  }

  /** Grows a user's empty list, if there is one, so that filling it cannot run out of memory. */
  public static void reserveIn(@Nullable EntityList list, int count) {
    if (list != null) {
      try {
        for (int i = 0; i < count; i++) {
          list.add(Entity.NONE);
        }
      } finally {
        list.clear();
      }
    }
  }

  public static String text(long handle) {
    return new Entity(handle).toString();
  }
}
