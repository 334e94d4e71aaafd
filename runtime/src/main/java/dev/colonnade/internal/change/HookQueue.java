package dev.colonnade.internal.change;

import dev.colonnade.Subscription;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.ValueQueue;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.internal.util.Failures;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.util.LongList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The changes that hooks have yet to hear, each with a copy of its value. */
public final class HookQueue {
  private static final int EVENTS = ChangeKind.values().length;

  // By channel, which is a type and an event. Copied on write, because hooks register hooks.
  private final Listener[][] listeners;
  private final ValueQueues values;
  private final IntList channels = new IntList();
  private final IntList rows = new IntList();
  private final LongList ends = new LongList();
  private int listenerCount;
  private int delivered;
  private long forgotten;

  public HookQueue(Catalog catalog) {
    listeners = new Listener[catalog.typeCount() * EVENTS][];
    Arrays.fill(listeners, new Listener[0]);
    values = new ValueQueues(catalog);
  }

  /** {@return whether any hook is registered} */
  public boolean isListening() {
    return listenerCount > 0;
  }

  public boolean hears(int type, ChangeKind event) {
    return listenerCount > 0 && listeners[channel(type, event)].length > 0;
  }

  /** Logs the value that the next call of {@link #log} replaces. */
  public void logOld(int type, Object columns, int row) {
    keep(type, columns, row);
  }

  /** Logs a change. The target is 0 for a component, and the columns may be null for a tag. */
  public void log(
      int type, ChangeKind event, long entity, long target, @Nullable Object columns, int row) {
    rows.add(keep(type, columns, row));
    channels.add(channel(type, event));
    ends.add(entity);
    ends.add(target);
  }

  public boolean hasUndelivered() {
    return delivered < channels.size();
  }

  /** Delivers the changes logged so far. Those that the hooks make wait for the next call. */
  public void deliver(Failures failures) {
    for (int end = channels.size(); delivered < end; delivered++) {
      int channel = channels.get(delivered);
      Object columns = values.get(channel / EVENTS).columns();
      long entity = ends.get(2 * delivered);
      long target = ends.get(2 * delivered + 1);
      for (Listener listener : listeners[channel]) {
        try {
          listener.hear(forgotten + delivered, entity, target, columns, rows.get(delivered));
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

  public void trim() {
    channels.trim();
    rows.trim();
    ends.trim();
    values.trim();
  }

  Subscription subscribe(int type, ChangeKind event, Listener.Delivery delivery) {
    int channel = channel(type, event);
    Listener listener =
        new Listener(delivery, forgotten + channels.size(), closed -> remove(channel, closed));
    Listener[] longer = Arrays.copyOf(listeners[channel], listeners[channel].length + 1);
    longer[longer.length - 1] = listener;
    listeners[channel] = longer;
    listenerCount++;
    return listener;
  }

  private void remove(int channel, Listener closed) {
    listeners[channel] =
        Arrays.stream(listeners[channel]).filter(each -> each != closed).toArray(Listener[]::new);
    listenerCount--;
  }

  private int keep(int type, @Nullable Object columns, int row) {
    ValueQueue queue = values.slot(type);
    int at = queue.append();
    if (columns != null) {
      queue.set(at, columns, row);
    }
    return at;
  }

  @SuppressWarnings("EnumOrdinal") // Only an index within this class.
  private static int channel(int type, ChangeKind event) {
    return type * EVENTS + event.ordinal();
  }
}
