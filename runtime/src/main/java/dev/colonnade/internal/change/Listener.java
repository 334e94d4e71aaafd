package dev.colonnade.internal.change;

import dev.colonnade.Subscription;
import java.util.function.Consumer;

/** One registered hook. */
final class Listener implements Subscription {
  /** Calls a user's hook with the value at a row of the log. A replaced value is just before it. */
  interface Delivery {
    void deliver(long entity, long target, Object columns, int row);
  }

  private final Delivery delivery;
  private final long firstEvent;
  private final Consumer<Listener> onClose;
  private boolean closed;

  Listener(Delivery delivery, long firstEvent, Consumer<Listener> onClose) {
    this.delivery = delivery;
    this.firstEvent = firstEvent;
    this.onClose = onClose;
  }

  void hear(long event, long entity, long target, Object columns, int row) {
    if (!closed && event >= firstEvent) {
      delivery.deliver(entity, target, columns, row);
    }
  }

  @Override
  public void close() {
    if (!closed) {
      closed = true;
      onClose.accept(this);
    }
  }
}
