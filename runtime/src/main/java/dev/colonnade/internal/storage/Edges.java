package dev.colonnade.internal.storage;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.Growth;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.util.LongIntMap;
import dev.colonnade.spi.Layout;
import java.util.Arrays;

/**
 * The edges of one relation. An edge is a row of the payload column, from 1, and is a member of two
 * circular lists in the order added: its source's {@link #OUT} and its target's {@link #IN}. The
 * row of a removed edge is reused only after a sync point, because a view may still read it.
 *
 * <p>Methods take living entities, and return 0 for no edge.
 */
public final class Edges {
  /** The direction of the edges that an entity is the source of. */
  public static final int OUT = 0;

  /** The direction of the edges that an entity is the target of. */
  public static final int IN = 1;

  // This object, its lists and map, and the headers of their arrays.
  private static final int OWN_BYTES = 272;

  public final int type;
  public final boolean exclusive;
  public final Column payload;
  private final Relations relations;
  private final int targetField;
  private final LongIntMap byEnds = new LongIntMap();
  private final IntList free = new IntList();
  private final IntList removed = new IntList();
  private long[] sources = new long[0];
  // All three are indexed by 2 * (slot or edge) + direction.
  private int[] heads = new int[0];
  private int[] next = new int[0];
  private int[] previous = new int[0];
  private int limit = 1;
  private int count;

  Edges(Relations relations, int type, Layout<?> layout) {
    this.relations = relations;
    this.type = type;
    exclusive = layout.is(Layout.EXCLUSIVE);
    payload = new Column(layout);
    targetField = layout.columns().size();
  }

  public long source(int edge) {
    return sources[edge];
  }

  public long target(int edge) {
    return targets()[edge];
  }

  /** {@return the entity that an edge leads to, when followed in a direction} */
  public long otherEnd(int edge, int direction) {
    return owner(edge, 1 - direction);
  }

  /** {@return an entity's oldest edge in a direction} */
  public int first(long entity, int direction) {
    int at = 2 * Handles.index(entity) + direction;
    return at < heads.length ? heads[at] : 0;
  }

  /** {@return the edge after one in its source's or target's list} */
  public int after(int edge, int direction) {
    int following = next[2 * edge + direction];
    return following == first(owner(edge, direction), direction) ? 0 : following;
  }

  public int find(long source, long target) {
    if (!exclusive) {
      return byEnds.get(key(source, target));
    }
    int edge = first(source, OUT);
    return edge != 0 && target(edge) == target ? edge : 0;
  }

  /** Refills a list with the other ends of an entity's edges in a direction. */
  public EntityList list(long entity, int direction, EntityList into) {
    into.clear();
    for (int edge = first(entity, direction); edge != 0; edge = after(edge, direction)) {
      into.add(new Entity(otherEnd(edge, direction)));
    }
    return into;
  }

  /** Overwrites an edge's payload with the value at an address. */
  public void write(int edge, Object columns, int row) {
    long target = target(edge);
    payload.set(edge, columns, row);
    targets()[edge] = target;
  }

  /** Makes an edge the newest in its source's or target's list. */
  public void moveLast(int edge, int direction) {
    delist(edge, direction);
    enlist(edge, direction);
  }

  /** Adds an edge that is not there yet, whose payload is unspecified, and returns it. */
  public int add(long source, long target) {
    int edge = free.size() > 0 ? free.pop() : newEdge();
    sources[edge] = source;
    targets()[edge] = target;
    enlist(edge, OUT);
    enlist(edge, IN);
    if (!exclusive) {
      byEnds.put(key(source, target), edge);
    }
    count++;
    relations.edgeCount++;
    return edge;
  }

  /** Makes room for more edges, between entities whose slots lie below a limit. */
  public void reserve(int added, int slots) {
    fit(limit + Math.max(0, added - free.size()));
    heads = Growth.fit(heads, 2 * slots);
    if (!exclusive) {
      byEnds.reserve(count + added);
    }
  }

  public void remove(int edge) {
    delist(edge, OUT);
    delist(edge, IN);
    if (!exclusive) {
      byEnds.remove(key(source(edge), target(edge)));
    }
    count--;
    relations.edgeCount--;
    removed.add(edge);
    if (removed.size() == 1) {
      relations.toRecycle.add(this);
    }
  }

  void recycle() {
    while (removed.size() > 0) {
      int edge = removed.pop();
      payload.release(edge, edge + 1);
      free.add(edge);
    }
  }

  /** Becomes a copy of another relation that has been {@linkplain #recycle recycled}. */
  void copyFrom(Edges other) {
    if (limit == 1 && other.limit == 1) {
      return;
    }
    int rows = other.limit == 1 ? 0 : other.limit;
    payload.release(0, Math.min(limit, payload.capacity()));
    payload.fit(rows);
    payload.copy(other.payload, 0, 0, rows);
    sources = Growth.copy(other.sources, rows, sources);
    next = Growth.copy(other.next, 2 * rows, next);
    previous = Growth.copy(other.previous, 2 * rows, previous);
    if (heads.length < other.heads.length) {
      heads = new int[other.heads.length];
    }
    System.arraycopy(other.heads, 0, heads, 0, other.heads.length);
    Arrays.fill(heads, other.heads.length, heads.length, 0);
    byEnds.copyFrom(other.byEnds);
    free.copyFrom(other.free);
    limit = other.limit;
    count = other.count;
  }

  long bytes() {
    long ints = (long) heads.length + next.length + previous.length;
    ints += (long) free.array().length + removed.array().length;
    return OWN_BYTES
        + payload.footprint()
        + byEnds.bytes()
        + (long) Long.BYTES * sources.length
        + Integer.BYTES * ints;
  }

  /** Forgets every edge, in whatever state. */
  void wipe() {
    count = 0;
    heads = new int[0];
    removed.clear();
    byEnds.clear();
    trim();
  }

  void trim() {
    if (count == 0) {
      limit = 1;
      free.clear();
    }
    unreserve();
  }

  /** Gives back the room that no edge has used. */
  public void unreserve() {
    int used = heads.length;
    while (used > 0 && heads[used - 1] == 0) {
      used--;
    }
    heads = Arrays.copyOf(heads, used + used % 2);
    int rows = limit == 1 ? 0 : limit;
    payload.resize(rows, rows);
    sources = Arrays.copyOf(sources, rows);
    next = Arrays.copyOf(next, 2 * rows);
    previous = Arrays.copyOf(previous, 2 * rows);
    byEnds.trim();
    free.trim();
    removed.trim();
  }

  private int newEdge() {
    fit(limit + 1);
    return limit++;
  }

  private void fit(int rows) {
    payload.fit(rows);
    sources = Growth.fit(sources, rows);
    next = Growth.fit(next, 2 * rows);
    previous = Growth.fit(previous, 2 * rows);
  }

  private void enlist(int edge, int direction) {
    int at = 2 * Handles.index(owner(edge, direction)) + direction;
    heads = Growth.fit(heads, at + 1);
    int first = heads[at];
    if (first == 0) {
      heads[at] = edge;
      join(edge, edge, direction);
    } else {
      join(previous[2 * first + direction], edge, direction);
      join(edge, first, direction);
    }
  }

  private void delist(int edge, int direction) {
    int at = 2 * Handles.index(owner(edge, direction)) + direction;
    int following = next[2 * edge + direction];
    join(previous[2 * edge + direction], following, direction);
    if (heads[at] == edge) {
      heads[at] = following == edge ? 0 : following;
    }
  }

  private void join(int earlier, int later, int direction) {
    next[2 * earlier + direction] = later;
    previous[2 * later + direction] = earlier;
  }

  private long owner(int edge, int direction) {
    return direction == OUT ? source(edge) : target(edge);
  }

  private long[] targets() {
    return (long[]) payload.array(targetField);
  }

  private static long key(long source, long target) {
    return Handles.of(Handles.index(source), Handles.index(target));
  }
}
