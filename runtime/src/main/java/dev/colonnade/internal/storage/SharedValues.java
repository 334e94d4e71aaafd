package dev.colonnade.internal.storage;

import dev.colonnade.internal.storage.column.Column;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps one {@link SharedValue} for each distinct value that a table has. */
public final class SharedValues {
  private Map<Object, SharedValue> values = new HashMap<>();
  private final Probe probe = new Probe();
  // No order depends on a hash, and a save cannot be made to collide under an unknown seed.
  private final long seed = System.nanoTime();
  private long nextSerial;

  /** {@return the value equal to a row} A new one is kept once a table has it. */
  public SharedValue intern(Column source, int row) {
    SharedValue known = find(source, row);
    if (known != null) {
      return known;
    }
    Column copy = Column.ofOne(source.layout, source.columns(), row);
    return new SharedValue(copy, nextSerial++, probe.hash);
  }

  /**
   * {@return a new value that is taken to differ from all others, without running a user's code}
   */
  public SharedValue distinct(Column value) {
    long serial = nextSerial++;
    return new SharedValue(value, serial, Long.hashCode(serial));
  }

  /** Keeps a value known until it is released as often. */
  public void retain(SharedValue value) {
    if (value.tableCount++ == 0) {
      values.put(value, value);
    }
  }

  public void release(SharedValue value) {
    if (--value.tableCount == 0) {
      values.remove(value);
      // A query that is not used again still points to it.
      value.column.release(0, 1);
    }
  }

  void trim() {
    values = new HashMap<>(values);
  }

  /** Forgets the values. Each must be left with no table. */
  void clear() {
    values = new HashMap<>();
  }

  private @Nullable SharedValue find(Column source, int row) {
    try {
      probe.column = source;
      probe.row = row;
      probe.hash = source.hash(row, seed);
      return values.get(probe);
    } catch (Throwable failure) {
      throw new UnhashableValue(source.layout.name(), failure);
    } finally {
      probe.column = null;
    }
  }

  /** Compares a row in place, so that finding a known value builds no record. */
  private static final class Probe {
    private @Nullable Column column;
    private int row;
    private int hash;

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof SharedValue value
          && column != null
          && column.layout == value.column.layout
          && column.isEqual(row, value.column, 0);
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }
}
