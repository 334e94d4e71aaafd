package dev.colonnade.internal.change;

import dev.colonnade.Subscription;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.ValueQueue;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.internal.util.Failures;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.util.LongList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A world's hooks, and the changes that they have yet to hear, each with a copy of its value. */
public final class HookQueue {
  /** Calls a user's hook with a row of the queue. A replaced value is in the row before. */
  interface Delivery {
    void deliver(long entity, long target, Object columns, int row);
  }

  private static final int KINDS = ChangeKind.values().length;

  // By channel, which is a type and a kind. Copied on write, because hooks register hooks.
  private final Listener[][] listeners;
  private final ValueQueues values;
  private final IntList channels;
  private final IntList rows;
  private final LongList ends;
  private int listenerCount;
  private int delivered;
  private long forgotten;

  HookQueue(WorldData data) {
    listeners = new Listener[data.catalog.typeCount() * KINDS][];
    Arrays.fill(listeners, new Listener[0]);
    values = data.spare.track(new ValueQueues(data.catalog));
    channels = data.spare.ints();
    rows = data.spare.ints();
    ends = data.spare.longs();
  }

  public boolean hasUndelivered() {
    return delivered < channels.size();
  }

  /** {@return a count that goes up with each change that hooks are told of} */
  public long deliveredCount() {
    return forgotten + delivered;
  }

  /** Delivers the changes queued so far. Those that the hooks make wait for the next call. */
  public void deliver(Failures failures) {
    for (int end = channels.size(); delivered < end; delivered++) {
      int channel = channels.get(delivered);
      Object columns = values.get(channel / KINDS).columns();
      long entity = ends.get(2 * delivered);
      long target = ends.get(2 * delivered + 1);
      for (Listener listener : listeners[channel]) {
        try {
          if (!listener.closed && forgotten + delivered >= listener.firstChange) {
            listener.delivery.deliver(entity, target, columns, rows.get(delivered));
          }
        } catch (Throwable failure) {
          failures.add(failure);
        }
      }
    }
  }

  public void clear() {
    forgotten += channels.size();
    delivered = 0;
    channels.clear();
    rows.clear();
    ends.clear();
    values.clear();
  }

  /** {@return whether any hook is registered} */
  boolean isListening() {
    return listenerCount > 0;
  }

  boolean hears(ChangeKind kind, int type) {
    return listenerCount > 0 && listeners[channel(kind, type)].length > 0;
  }

  /** Makes room for some more changes, which keep some values of a type. */
  void reserve(int changes, int type, int valueCount) {
    channels.reserve(changes);
    rows.reserve(changes);
    ends.reserve(2 * changes);
    ValueQueue queue = values.slot(type);
    queue.fit(queue.row() + valueCount);
  }

  /** Gives back the room that is not in use. */
  void unreserve(int[] types) {
    channels.trim();
    rows.trim();
    ends.trim();
    for (int type : types) {
      ValueQueue queue = values.find(type);
      if (queue != null) {
        queue.resize(queue.row(), queue.row());
      }
    }
  }

  /** Queues a change. The target is 0 for a component, and the columns may be null for a tag. */
  void add(ChangeKind kind, int type, long entity, long target, @Nullable Object columns, int row) {
    rows.add(keep(type, columns, row));
    channels.add(channel(kind, type));
    ends.add(entity);
    ends.add(target);
  }

  /** Copies a value, such as the one that the next change replaces, and returns its row. */
  int keep(int type, @Nullable Object columns, int row) {
    ValueQueue queue = values.slot(type);
    int at = queue.commit();
    if (columns != null) {
      queue.set(at, columns, row);
    }
    return at;
  }

  Subscription subscribe(ChangeKind kind, int type, Delivery delivery) {
    int channel = channel(kind, type);
    Listener[] longer = Arrays.copyOf(listeners[channel], listeners[channel].length + 1);
    longer[longer.length - 1] = new Listener(channel, delivery);
    listeners[channel] = longer;
    listenerCount++;
    return longer[longer.length - 1];
  }

  @SuppressWarnings("EnumOrdinal") // Only an index within this class.
  private static int channel(ChangeKind kind, int type) {
    return type * KINDS + kind.ordinal();
  }

  private final class Listener implements Subscription {
    private final int channel;
    private final Delivery delivery;
    private final long firstChange = forgotten + channels.size();
    private boolean closed;

    Listener(int channel, Delivery delivery) {
      this.channel = channel;
      this.delivery = delivery;
    }

    @Override
    public void close() {
      if (!closed) {
        closed = true;
        listeners[channel] =
            Arrays.stream(listeners[channel]).filter(each -> !each.closed).toArray(Listener[]::new);
        listenerCount--;
      }
    }
  }
}
