package dev.colonnade.internal.query;

import dev.colonnade.internal.storage.Tree;
import dev.colonnade.internal.util.HandleOrder;
import dev.colonnade.internal.util.LongIntMap;
import dev.colonnade.spi.RandomCursor;
import dev.colonnade.spi.RowCursor;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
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

  /** {@return a key that sorts as another does} */
  public static <T> ToLongFunction<T> asLong(ToDoubleFunction<? super T> key) {
    return match -> HandleOrder.keyOf(key.applyAsDouble(match));
  }

  /** {@return the matches by the first key, then by the others} */
  public Iterable<T> sortedBy(List<ToLongFunction<? super T>> keys) {
    return () -> sort(keys);
  }

  public synchronized Iterator<T> parentsFirst() {
    depths.clear();
    return sortByHandle(this::depth);
  }

  public Iterator<T> shuffled(long draw) {
    // Half of the hash takes half the passes to sort, and ties are too rare to notice.
    return sortByHandle(handle -> RandomCursor.combine(draw, Long.rotateLeft(handle, 32)) >>> 32);
  }

  private Iterator<T> sort(List<ToLongFunction<? super T>> keys) {
    HandleOrder order = claim(keys.size());
    ScanCursor position = new ScanCursor(matcher);
    Iterator<T> matches = newIterator.apply(position);
    while (matches.hasNext()) {
      T match = matches.next();
      order.handles.add(position.takeEntity());
      for (int key = 0; key < keys.size(); key++) {
        order.addKey(key, keys.get(key).applyAsLong(match));
      }
    }
    return walk(order);
  }

  private Iterator<T> sortByHandle(LongUnaryOperator key) {
    HandleOrder order = claim(1);
    matcher.collect(order.handles);
    matcher.exposeAll();
    for (int i = 0; i < order.size(); i++) {
      order.addKey(0, key.applyAsLong(order.handles.get(i)));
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

  private synchronized HandleOrder claim(int keyCount) {
    while (latest == null || !latest.claim(matcher.clock().epoch(), keyCount)) {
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
