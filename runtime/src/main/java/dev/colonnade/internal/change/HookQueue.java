package dev.colonnade.internal.change;

import dev.colonnade.Subscription;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.storage.column.ValueQueue;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.internal.util.Failures;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.util.LongList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A world's hooks, and the changes that they have yet to hear, each with a copy of its values. A
 * change goes to a <em>channel</em>: that of its kind and type, that of restores, or one that a
 * query's hook has to itself.
 */
public final class HookQueue {
  /**
   * Calls a user's hook with a row of the queue. A value that was replaced is in the row before,
   * and one that was written over is in the row that stands for the target.
   */
  interface Delivery {
    void deliver(long entity, long target, int row);

    /** Is called when the hook has been closed. */
    default void close() {}
  }

  static final int RESTORES = 0;
  private static final int KINDS = ChangeKind.values().length;

  /** The rows of the values that queries' hooks get: one for each term, or -1 if it is absent. */
  final IntList termRows;

  private final int fixedChannels;
  private final ValueQueues values;
  private final IntList channels;
  private final IntList rows;
  private final LongList ends;

  // By channel. Each is copied on write, because hooks register hooks.
  private Listener[][] listeners = new Listener[0][];
  private int listenerCount;
  private int delivered;
  private long forgotten;

  HookQueue(WorldData data) {
    fixedChannels = 1 + data.catalog.typeCount() * KINDS;
    values = data.spare.track(new ValueQueues(data.catalog));
    termRows = data.spare.ints();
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
      long entity = ends.get(2 * delivered);
      long target = ends.get(2 * delivered + 1);
      for (Listener listener : listeners[channels.get(delivered)]) {
        try {
          if (!listener.closed && forgotten + delivered >= listener.firstChange) {
            listener.delivery.deliver(entity, target, rows.get(delivered));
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
    termRows.clear();
    values.clear();
  }

  /** {@return whether any hook is registered} */
  boolean isListening() {
    return listenerCount > 0;
  }

  boolean hears(int channel) {
    return listenerCount > 0 && listeners[channel].length > 0;
  }

  boolean hears(ChangeKind kind, int type) {
    return hears(channel(kind, type));
  }

  /** {@return the queued values of a type} */
  Column column(int type) {
    return values.get(type);
  }

  /** Makes room for some more changes. */
  void reserve(int changes) {
    channels.reserve(changes);
    rows.reserve(changes);
    ends.reserve(2 * changes);
  }

  /** Makes room to keep some more values of a type. */
  void reserve(int type, int count) {
    ValueQueue queue = values.slot(type);
    queue.fit(queue.row() + count);
  }

  /** Gives back the room that is not in use. */
  void unreserve(IntList types) {
    channels.trim();
    rows.trim();
    ends.trim();
    termRows.trim();
    for (int i = 0; i < types.size(); i++) {
      ValueQueue queue = values.find(types.get(i));
      if (queue != null) {
        queue.resize(queue.row(), queue.row());
      }
    }
  }

  /** Queues a change. The target is 0 unless it is to an edge, or a write. */
  void add(int channel, long entity, long target, int row) {
    rows.add(row);
    channels.add(channel);
    ends.add(entity);
    ends.add(target);
  }

  /** Queues events, whose values head a queue unless they have no fields. */
  void addEvents(int type, @Nullable ValueQueue source, int count) {
    ValueQueue queue = values.slot(type);
    int firstRow = queue.row();
    queue.fit(firstRow + count);
    if (source != null) {
      queue.copy(source, source.head(), firstRow, count);
    }
    queue.commit(count);
    // Nothing reads an event's ends.
    addRun(channel(ChangeKind.EMIT, type), firstRow, count);
  }

  /** Queues the writes in the listed rows of some entities and their old and new values. */
  void addWrites(int type, long[] entities, Column old, Column now, IntList listed) {
    int count = listed.size();
    ValueQueue queue = values.slot(type);
    int firstRow = queue.row();
    queue.fit(firstRow + 2 * count);
    queue.gather(old, listed.array(), firstRow, count);
    queue.gather(now, listed.array(), firstRow + count, count);
    queue.commit(2 * count);
    int first = addRun(channel(ChangeKind.WRITE, type), firstRow + count, count);
    long[] both = ends.array();
    for (int i = 0; i < count; i++) {
      both[2 * (first + i)] = entities[listed.get(i)];
      both[2 * (first + i) + 1] = (long) firstRow + i;
    }
  }

  /** Copies a value, which is null for a tag, and returns its row. */
  int keep(int type, @Nullable Column source, int row) {
    ValueQueue queue = values.slot(type);
    int at = queue.commit();
    if (source != null) {
      queue.set(at, source.columns(), row);
    }
    return at;
  }

  /** {@return a channel that is of no type, and that no hook is using} */
  int freeChannel() {
    int channel = fixedChannels;
    while (channel < listeners.length && listeners[channel].length > 0) {
      channel++;
    }
    return channel;
  }

  Subscription subscribe(int channel, Delivery delivery) {
    int known = listeners.length;
    if (channel >= known) {
      Listener[][] more = Arrays.copyOf(listeners, Math.max(fixedChannels, channel + 1));
      Arrays.fill(more, known, more.length, new Listener[0]);
      listeners = more;
    }
    Listener[] longer = Arrays.copyOf(listeners[channel], listeners[channel].length + 1);
    longer[longer.length - 1] = new Listener(channel, delivery);
    listeners[channel] = longer;
    listenerCount++;
    return longer[longer.length - 1];
  }

  @SuppressWarnings("EnumOrdinal") // Only an index within this class.
  static int channel(ChangeKind kind, int type) {
    return 1 + type * KINDS + kind.ordinal();
  }

  /** Queues changes whose values are adjacent, without their ends, and returns the first. */
  private int addRun(int channel, int firstRow, int count) {
    int first = channels.size();
    ends.resize(2 * (first + count));
    int[] row = rows.resize(first + count);
    int[] channelOf = channels.resize(first + count);
    for (int i = 0; i < count; i++) {
      row[first + i] = firstRow + i;
      channelOf[first + i] = channel;
    }
    return first;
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
        delivery.close();
      }
    }
  }
}
