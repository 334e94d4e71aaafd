package dev.colonnade.internal.storage.column;

import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.util.SpareMemory.Trimmable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Values in transit, in a queue for each type: a buffer's payloads, the values staged for entities
 * that have yet to move, those that hooks will hear, or the arguments of one call. Clearing costs
 * only the types used.
 */
public final class ValueQueues implements Trimmable {
  private final Catalog catalog;
  private final @Nullable ValueQueue[] inUse;
  private final @Nullable ValueQueue[] kept;
  private final IntList usedTypes = new IntList();

  public ValueQueues(Catalog catalog) {
    this.catalog = catalog;
    inUse = new ValueQueue[catalog.typeCount()];
    kept = new ValueQueue[catalog.typeCount()];
  }

  /** {@return a type's queue, with room for one more value} */
  public ValueQueue slot(int type) {
    ValueQueue queue = inUse[type];
    return queue == null || queue.isFull() ? prepare(type) : queue;
  }

  /** {@return a type's queue, or null if it has not been used since the last clear, as for tags} */
  public @Nullable ValueQueue find(int type) {
    return inUse[type];
  }

  /** {@return the queue of a type that is known to be in use} */
  public ValueQueue get(int type) {
    return Objects.requireNonNull(inUse[type]);
  }

  /** Keeps the value written to a type's slot, if the type has values. */
  public void commit(int type) {
    ValueQueue queue = inUse[type];
    if (queue != null) {
      queue.commit();
    }
  }

  /** Keeps the values written to the slots of types that all have values. */
  public void commit(int[] types) {
    // A short index keeps the JIT from preparing for a long loop, which costs more than this one.
    for (short i = 0; i != types.length; i++) {
      get(types[i]).commit();
    }
  }

  /** Consumes values of a type, if the type has values. */
  public void skip(int type, int count) {
    ValueQueue queue = inUse[type];
    if (queue != null) {
      queue.skip(count);
    }
  }

  /** Drops the references of a value that was written to a type's slot and never committed. */
  public void releaseSlot(int type) {
    ValueQueue queue = inUse[type];
    if (queue != null) {
      queue.release(queue.row(), queue.row() + 1);
    }
  }

  public void clear() {
    while (usedTypes.size() > 0) {
      int type = usedTypes.pop();
      get(type).clear();
      inUse[type] = null;
    }
  }

  /** Forgets the committed values, and keeps those written to slots since. */
  public void rewind() {
    for (int i = 0; i < usedTypes.size(); i++) {
      get(usedTypes.get(i)).rewind();
    }
  }

  /** Gives back the memory of the queues that are not in use. */
  @Override
  public void trim() {
    System.arraycopy(inUse, 0, kept, 0, kept.length);
  }

  private ValueQueue prepare(int type) {
    ValueQueue queue = kept[type];
    if (queue == null) {
      queue = new ValueQueue(catalog.layout(type));
      kept[type] = queue;
    }
    if (inUse[type] == null) {
      inUse[type] = queue;
      usedTypes.add(type);
    }
    queue.fit(queue.row() + 1);
    return queue;
  }
}
