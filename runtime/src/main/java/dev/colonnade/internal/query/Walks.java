package dev.colonnade.internal.query;

import dev.colonnade.internal.storage.Tree;
import dev.colonnade.internal.util.LongIntMap;
import dev.colonnade.internal.util.LongList;
import dev.colonnade.spi.RowCursor;
import java.util.Iterator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Starts one query's {@code for} walks, and keeps the memory of a sorted one for the next.
 *
 * @param <T> the query's interface
 */
public final class Walks<T> {
  private final Matcher matcher;
  private final Function<RowCursor, Iterator<T>> newIterator;
  // Depths are stored plus one, because the map takes 0 as absent.
  private final LongIntMap depths = new LongIntMap();
  private final LongList handles = new LongList();
  private @Nullable HandleOrder latest;

  public Walks(Matcher matcher, Function<RowCursor, Iterator<T>> newIterator) {
    this.matcher = matcher;
    this.newIterator = newIterator;
  }

  /** {@return a walk in table order, whose first run is current} */
  public RowCursor start() {
    return new ScanCursor(matcher);
  }

  public Iterator<T> inTableOrder() {
    ScanCursor at = new ScanCursor(matcher);
    return at.keepOnHeap(newIterator.apply(at));
  }

  public Iterator<T> sortedBy(ToDoubleFunction<? super T> key) {
    return sortedByLong(match -> HandleOrder.keyOf(key.applyAsDouble(match)));
  }

  public Iterator<T> sortedByLong(ToLongFunction<? super T> key) {
    HandleOrder order = claim();
    ScanCursor position = new ScanCursor(matcher);
    Iterator<T> matches = newIterator.apply(position);
    while (matches.hasNext()) {
      T match = matches.next();
      order.add(position.takeEntity(), key.applyAsLong(match));
    }
    return walk(order);
  }

  public synchronized Iterator<T> parentsFirst() {
    HandleOrder order = claim();
    depths.clear();
    matcher.collect(handles);
    for (int i = 0; i < handles.size(); i++) {
      order.add(handles.get(i), depth(handles.get(i)));
    }
    return walk(order);
  }

  /** {@return an entity's depth, noting its ancestors' so that each edge is followed once} */
  private int depth(long entity) {
    Tree tree = matcher.data.tree;
    int unknown = 0;
    long known = tree.parent(entity);
    for (; known != 0 && depths.get(known) == 0; known = tree.parent(known)) {
      unknown++;
    }
    int depth = unknown + (known == 0 ? 0 : depths.get(known));
    long ancestor = tree.parent(entity);
    for (int i = 0; i < unknown; i++, ancestor = tree.parent(ancestor)) {
      depths.put(ancestor, depth - i);
    }
    return depth;
  }

  private synchronized HandleOrder claim() {
    while (latest == null || !latest.claim(matcher.clock().epoch())) {
      latest = new HandleOrder();
    }
    return latest;
  }

  private Iterator<T> walk(HandleOrder order) {
    order.sort();
    return newIterator.apply(new InOrder(order));
  }

  /** Skips the handles that no longer match at their turn. */
  private final class InOrder extends RowCursor {
    private final HandleOrder order;
    private int next;

    InOrder(HandleOrder order) {
      super(matcher.clock(), matcher.terms);
      this.order = order;
    }

    @Override
    protected boolean findRun(int row) {
      for (; next < order.size(); next++) {
        if (matcher.matches(order.handle(next))) {
          return true;
        }
      }
      order.release();
      return false;
    }

    @Override
    protected void enterRun() {
      long entity = order.handle(next++);
      setSingle(entity);
      rebind(0, entity);
    }

    @Override
    protected void rebind(int row, long entity) {
      bindAll(matcher, entity, row);
    }
  }
}
