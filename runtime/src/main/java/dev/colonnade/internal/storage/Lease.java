package dev.colonnade.internal.storage;

import dev.colonnade.internal.util.SpareMemory.Trimmable;
import java.util.Arrays;

/**
 * Handles set aside for one thread, which issues them without a lock. Block sizes depend only on
 * how many have been taken since the lease was last closed, so the same calls get the same handles.
 */
public final class Lease implements Trimmable {
  private static final int SMALLEST_BLOCK = 16;
  private static final int LARGEST_BLOCK = 4096;

  private final Allocator allocator;
  long[] handles = new long[0];
  int taken;
  int filled;
  int position;

  public Lease(Allocator allocator) {
    this.allocator = allocator;
  }

  /** {@return whether the lease holds any handle, issued or not} */
  public boolean isOpen() {
    return filled > 0;
  }

  /** {@return how many handles can be taken without going to the allocator} */
  public int available() {
    return filled - taken;
  }

  /** {@return how many slots there will be once some handles are available, or 0 if they are} */
  public int slotsAfter(int count) {
    return count <= available() ? 0 : allocator.limitAfter(count - available());
  }

  /** Makes sure that {@code count} handles are available. */
  public void ensure(int count) {
    while (available() < count) {
      int block = Math.min(Math.max(taken, SMALLEST_BLOCK), LARGEST_BLOCK);
      allocator.fill(this, Math.max(block, count - available()));
    }
  }

  public long take() {
    if (taken == filled) {
      ensure(1);
    }
    return handles[taken++];
  }

  /** {@return the live array in which the available handles lie, from {@link #next} on} */
  public long[] block() {
    return handles;
  }

  public int next() {
    return taken;
  }

  /** Takes handles that have been read from the {@link #block}. */
  public void skip(int count) {
    taken += count;
  }

  /** Undoes an {@link #ensure}, given how many handles were available and slots existed before. */
  public void undoEnsure(int earlierAvailable, int earlierLimit) {
    allocator.unfill(this, taken + earlierAvailable, earlierLimit);
    handles = Arrays.copyOf(handles, filled);
  }

  /** Gives back the handles that have not been taken. */
  public void shrink() {
    if (taken == 0) {
      close();
    } else {
      allocator.takeBackUnused(this);
    }
  }

  /** Ends the lease once the handles taken have become entities. */
  public void close() {
    if (isOpen()) {
      allocator.close(this, false);
    }
  }

  /** Ends the lease, leaving the handles taken dead for good. */
  public void discard() {
    if (isOpen()) {
      allocator.close(this, true);
    }
  }

  @Override
  public void trim() {
    if (!isOpen()) {
      handles = new long[0];
    }
  }
}
