package dev.colonnade.internal.storage;

import dev.colonnade.internal.util.Growth;
import dev.colonnade.internal.util.LongList;
import dev.colonnade.internal.util.SpareMemory.Trimmable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Owns the slots that no entity occupies. All methods may be called from any thread.
 *
 * <pre>
 *   fresh slots ---+                      +-- taken ----> entity or recorded spawn
 *   (from limit)   +--> a Lease's block --+                   | destroyed or discarded
 *   free stack ----+                      +-- unused --+      v
 *        ^---------------------------------------------+-- version + 1, or retired
 * </pre>
 *
 * <p>A handle is in exactly one of these places, so none is issued twice. The stack holds whole
 * handles, which lets a lease issue them without reading the world.
 */
public final class Allocator implements Trimmable {
  private final int lastVersion;
  private final LongList free = new LongList();
  private final List<Lease> open = new ArrayList<>();
  private final LongList leased = new LongList();
  private int limit;
  private volatile int timeline;

  /** Creates an allocator that retires a slot once it has used {@code lastVersion}. */
  Allocator(int lastVersion) {
    this.lastVersion = lastVersion;
  }

  /** {@return a number, never negative, that differs once recorded commands have become void} */
  public int timeline() {
    return timeline;
  }

  /** {@return the number of slots that have ever been handed out} */
  public synchronized int limit() {
    return limit;
  }

  /** Takes back the slots of handles that will never be alive again. */
  public synchronized void release(long[] handles, int from, int to) {
    push(handles, from, to, free);
  }

  /** Voids every buffer, and takes back the slots that they reserved. */
  public synchronized void revokeLeases() {
    for (int i = 0; i < open.size(); i++) {
      // The owner may be issuing from its block right now, so all of it counts as used.
      release(open.get(i).handles, 0, open.get(i).filled);
    }
    startTimeline();
  }

  /** {@return the {@link #limit} after more handles have been taken} Throws if they cannot be. */
  public synchronized int limitAfter(int count) {
    int fresh = Math.max(0, count - free.size());
    if (fresh > Handles.MAX_SLOTS - limit) {
      throw new IllegalStateException(
          "A world holds at most " + Handles.MAX_SLOTS + " entities. Destroy some first.");
    }
    return limit + fresh;
  }

  /**
   * Copies the free stack, whose last handle is issued first, and returns the limit. A copy has no
   * buffers, so it has their blocks back, to be issued by ascending slot. An owner may be issuing
   * from its block right now, so all of it counts as used.
   */
  public synchronized int copyTo(LongList freeHandles) {
    freeHandles.copyFrom(free);
    if (!open.isEmpty()) {
      listLeased();
      Arrays.sort(leased.array(), 0, leased.size());
      push(leased.array(), 0, leased.size(), freeHandles);
    }
    return limit;
  }

  /** Takes on a copied state, and voids every buffer. */
  public synchronized void replace(LongList freeHandles, int newLimit) {
    free.copyFrom(freeHandles);
    limit = newLimit;
    startTimeline();
  }

  /**
   * Voids every buffer and frees every slot, when a handle may be in several places or in none.
   * Each gets a version above any that is known of it, or is retired if none is.
   */
  synchronized void wipe(EntityIndex index) {
    listLeased();
    LongList known = leased;
    for (int i = 0; i < free.size(); i++) {
      known.add(free.get(i));
    }
    long[] latest = new long[limit];
    Arrays.setAll(latest, index::latestIn);
    for (int i = 0; i < known.size(); i++) {
      int slot = Handles.index(known.get(i));
      if (slot < limit) {
        latest[slot] = Math.max(latest[slot], known.get(i));
      }
    }
    long[] usable = Arrays.stream(latest).filter(each -> Handles.version(each) > 0).toArray();
    LongList stack = new LongList();
    push(usable, 0, usable.length, stack);
    replace(stack, limit);
  }

  @Override
  public synchronized void trim() {
    free.trim();
    leased.clear();
    leased.trim();
  }

  synchronized void fill(Lease lease, int count) {
    if (!holds(lease)) {
      lease.taken = 0;
      lease.filled = 0;
    }
    int reused = Math.min(count, free.size());
    limitAfter(count);
    long[] block = Growth.fit(lease.handles, lease.filled + count);
    long[] stack = free.array();
    int at = lease.filled;
    int top = free.size() - 1;
    for (int i = 0; i < reused; i++) {
      block[at + i] = stack[top - i];
    }
    for (int i = reused; i < count; i++) {
      block[at + i] = Handles.of(limit++, 1);
    }
    free.resize(top + 1 - reused);
    lease.handles = block;
    lease.filled += count;
    if (!holds(lease)) {
      lease.position = open.size();
      open.add(lease);
    }
  }

  synchronized void takeBackUnused(Lease lease) {
    if (holds(lease)) {
      int at = free.size();
      long[] stack = free.resize(at + lease.filled - lease.taken, limit);
      for (int i = lease.filled - 1; i >= lease.taken; i--) {
        stack[at++] = lease.handles[i];
      }
    }
    lease.filled = lease.taken;
  }

  /** Undoes the fills that gave a lease its handles from a position on, of which none was taken. */
  synchronized void unfill(Lease lease, int from, int earlierLimit) {
    // Another thread may have taken fresh slots since, and then these are merely freed.
    while (holds(lease)
        && lease.filled > from
        && limit > earlierLimit
        && lease.handles[lease.filled - 1] == Handles.of(limit - 1, 1)) {
      lease.filled--;
      limit--;
    }
    while (holds(lease) && lease.filled > from) {
      free.add(lease.handles[--lease.filled]);
    }
    if (lease.filled == 0) {
      close(lease, false);
    }
  }

  synchronized void close(Lease lease, boolean discarded) {
    takeBackUnused(lease);
    if (holds(lease)) {
      if (discarded) {
        release(lease.handles, 0, lease.taken);
      }
      Lease last = open.remove(open.size() - 1);
      if (last != lease) {
        open.set(lease.position, last);
        last.position = lease.position;
      }
    }
    lease.taken = 0;
    lease.filled = 0;
  }

  private void listLeased() {
    leased.clear();
    for (int i = 0; i < open.size(); i++) {
      leased.addAll(open.get(i).handles, 0, open.get(i).filled);
    }
  }

  /** Puts the next versions of some handles on a stack. */
  private void push(long[] handles, int from, int to, LongList onto) {
    int size = onto.size();
    long[] stack = onto.resize(size + to - from, limit);
    // The first released is the first reused, which keeps slots in the order of their rows.
    for (int i = to - 1; i >= from; i--) {
      if (Handles.version(handles[i]) < lastVersion) {
        stack[size++] = handles[i] + 1;
      }
    }
    onto.resize(size);
  }

  private boolean holds(Lease lease) {
    return lease.position < open.size() && open.get(lease.position) == lease;
  }

  @SuppressWarnings("NonAtomicVolatileUpdate") // Only written under the lock.
  private void startTimeline() {
    open.clear();
    timeline = (timeline + 1) & Integer.MAX_VALUE;
  }
}
