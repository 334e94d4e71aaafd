package dev.colonnade.internal.change;

import dev.colonnade.Entity;
import dev.colonnade.Hook;
import dev.colonnade.internal.query.Filter;
import dev.colonnade.internal.query.Flip;
import dev.colonnade.internal.query.Matcher;
import dev.colonnade.internal.storage.Edges;
import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.ValueQueue;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.spi.Clock;
import dev.colonnade.spi.Layout;
import dev.colonnade.spi.RowSource;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One hook for a query's entries or exits. It copies a match's terms into the queue, and shows them
 * to the user as a row, whose key is its place in {@link HookQueue#termRows}.
 */
final class QueryHook<T> implements HookQueue.Delivery, RowSource {
  final Filter filter;
  final int[] types;
  final int channel;

  private final WorldData data;
  private final HookQueue queue;
  private final QueryHooks.Cursors<T> cursors;
  private final Hook<T> hook;
  private final Consumer<QueryHook<?>> onClose;
  private final Clock clock = Clock.ofHookRows();
  private long heardEntity;

  QueryHook(
      WorldData data,
      HookQueue queue,
      Matcher matcher,
      QueryHooks.Cursors<T> cursors,
      Hook<T> hook,
      Consumer<QueryHook<?>> onClose) {
    this.data = data;
    this.queue = queue;
    this.cursors = cursors;
    this.hook = hook;
    this.onClose = onClose;
    filter = matcher.filter;
    types = matcher.types;
    channel = queue.freeChannel();
  }

  /**
   * Queues an entity's row as it is on one side of a flip, with any values that it is being given.
   */
  void report(long entity, Flip flip, boolean after, @Nullable ValueQueues given) {
    int key = queue.termRows.size();
    for (int type : types) {
      boolean present = filter.shows(entity, type, flip, after);
      queue.termRows.add(present ? keep(entity, type, flip.gives(type) ? given : null) : -1);
    }
    queue.add(channel, entity, 0, key);
  }

  @Override
  public void deliver(long entity, long target, int key) {
    heardEntity = entity;
    try {
      hook.accept(new Entity(entity), cursors.on(this, key));
    } finally {
      clock.synced();
    }
  }

  @Override
  public void close() {
    onClose.accept(this);
  }

  @Override
  public Clock clock() {
    return clock;
  }

  @Override
  public long entity(long key) {
    return heardEntity;
  }

  @Override
  public @Nullable Object columns(int term, long key) {
    return row(term, key) < 0 ? null : queue.column(types[term]).columns();
  }

  @Override
  public int row(int term, long key) {
    return queue.termRows.get((int) key + term);
  }

  private int keep(long entity, int type, @Nullable ValueQueues given) {
    if (given != null) {
      ValueQueue value = given.get(type);
      return queue.keep(type, value, value.head());
    }
    if (data.catalog.is(type, Layout.RELATION)) {
      Edges edges = data.relations.of(type);
      return queue.keep(type, edges.payload, edges.first(entity, Edges.OUT));
    }
    Entities entities = data.entities;
    return queue.keep(type, entities.column(entity, type), entities.row(entity, type));
  }
}
