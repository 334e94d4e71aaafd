package dev.colonnade.internal.storage.column;

import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.util.SpareMemory.Trimmable;
import dev.colonnade.spi.BundleSlot;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Values in transit, in a queue for each type or spawned bundle: a buffer's payloads, the values
 * staged for entities that have yet to move, those that hooks will hear, or the arguments of one
 * call. Clearing costs only the types used.
 */
public final class ValueQueues implements Trimmable {
  private final Catalog catalog;
  private final @Nullable ValueQueue[] inUse;
  private final @Nullable ValueQueue[] kept;
  private final IntList usedTypes = new IntList();
  private final @Nullable BundleQueue[] bundlesInUse;
  private final @Nullable BundleQueue[] bundlesKept;
  private final IntList usedBundles = new IntList();

  public ValueQueues(Catalog catalog) {
    this.catalog = catalog;
    inUse = new ValueQueue[catalog.typeCount()];
    kept = new ValueQueue[catalog.typeCount()];
    bundlesInUse = new BundleQueue[catalog.bundleCount()];
    bundlesKept = new BundleQueue[catalog.bundleCount()];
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

  /** {@return the queue of a bundle that has no shared component} Alike bundles have one. */
  public BundleQueue ofBundle(int bundle) {
    BundleQueue queue = bundlesInUse[bundle];
    return queue != null ? queue : prepareBundle(bundle);
  }

  /** Moves the values in the slots of a bundle's types to a slot for all of them. */
  public void handOver(int[] types, BundleSlot to) {
    for (int i = 0; i < types.length; i++) {
      ValueQueue value = get(types[i]);
      value.layout.copy(value.columns(), value.row(), to.columns(i), to.row());
      value.release(value.row(), value.row() + 1);
    }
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
    // No call in here, so that a stack overflow cannot come between two of them.
    for (int type : types) {
      ValueQueue queue = inUse[type];
      if (queue != null) {
        queue.size++;
      }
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
    if (queue != null && !queue.isFull()) {
      queue.release(queue.row(), queue.row() + 1);
    }
  }

  /** Is {@link #releaseSlot} for every type and bundle. */
  public void releaseSlots() {
    for (int i = 0; i < usedTypes.size(); i++) {
      releaseSlot(usedTypes.get(i));
    }
    for (int i = 0; i < usedBundles.size(); i++) {
      ofBundle(usedBundles.get(i)).releaseSlot();
    }
  }

  public void clear() {
    // Each is listed until it is clear, and before it is in use, so that an Error loses none.
    for (; usedTypes.size() > 0; usedTypes.pop()) {
      int type = usedTypes.get(usedTypes.size() - 1);
      get(type).clear();
      inUse[type] = null;
    }
    for (; usedBundles.size() > 0; usedBundles.pop()) {
      int bundle = usedBundles.get(usedBundles.size() - 1);
      ofBundle(bundle).clear();
      bundlesInUse[bundle] = null;
    }
  }

  /** Forgets the committed values, and keeps those written to slots since. */
  public void rewind() {
    for (int i = 0; i < usedTypes.size(); i++) {
      get(usedTypes.get(i)).rewind();
    }
    for (int i = 0; i < usedBundles.size(); i++) {
      ofBundle(usedBundles.get(i)).rewind();
    }
  }

  /** Gives back the memory of the queues that are not in use. */
  @Override
  public void trim() {
    System.arraycopy(inUse, 0, kept, 0, kept.length);
    System.arraycopy(bundlesInUse, 0, bundlesKept, 0, bundlesKept.length);
  }

  private ValueQueue prepare(int type) {
    ValueQueue queue = kept[type];
    if (queue == null) {
      queue = new ValueQueue(catalog.layout(type));
      kept[type] = queue;
    }
    if (inUse[type] == null) {
      usedTypes.add(type);
      inUse[type] = queue;
    }
    queue.fit(queue.row() + 1);
    return queue;
  }

  private BundleQueue prepareBundle(int bundle) {
    int first = catalog.firstAlike(bundle);
    BundleQueue queue = first < bundle ? ofBundle(first) : bundlesKept[bundle];
    if (queue == null) {
      queue = new BundleQueue(catalog.layoutsOf(catalog.bundleValues(bundle)));
      bundlesKept[bundle] = queue;
    }
    usedBundles.add(bundle);
    bundlesInUse[bundle] = queue;
    return queue;
  }
}
