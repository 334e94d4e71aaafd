package dev.colonnade.internal.storage;

import dev.colonnade.internal.storage.column.Column;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps one {@link SharedValue} for each distinct value that a table has. */
public final class SharedValues {
  private final Map<Key, SharedValue> values = new HashMap<>();
  private final Key probe = new Key(true);
  private long nextSerial;

  /** {@return the value equal to a row} A new one is kept once a table has it. */
  public SharedValue intern(Column source, int row) {
    SharedValue known = find(source, row);
    if (known != null) {
      return known;
    }
    Column copy = new Column(source.layout);
    copy.resize(1, 0);
    copy.set(0, source.columns(), row);
    Key key = new Key(false);
    key.point(copy, 0, probe.hash);
    return new SharedValue(copy, nextSerial++, key);
  }

  /** Keeps a value known until it is released as often. */
  public void retain(SharedValue value) {
    if (value.tableCount++ == 0) {
      values.put(value.key, value);
    }
  }

  public void release(SharedValue value) {
    if (--value.tableCount == 0) {
      values.remove(value.key);
    }
  }

  private @Nullable SharedValue find(Column source, int row) {
    try {
      probe.point(source, row, source.hash(row));
      return values.get(probe);
    } catch (Throwable failure) {
      throw new UnhashableValue(source.layout.name(), failure);
    } finally {
      probe.column = null;
    }
  }

  /**
   * Compares rows in place, so that finding a known value builds no record. Only the probe does:
   * kept keys are distinct, and keeping or dropping one must not run a user's code.
   */
  static final class Key {
    private final boolean isProbe;
    private @Nullable Column column;
    private int row;
    // Kept, so that a value whose referenced object was mutated can still be removed.
    private int hash;

    private Key(boolean isProbe) {
      this.isProbe = isProbe;
    }

    private void point(Column newColumn, int newRow, int newHash) {
      column = newColumn;
      row = newRow;
      hash = newHash;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      if (!isProbe) {
        return this == other;
      }
      return other instanceof Key key
          && column != null
          && key.column != null
          && column.layout == key.column.layout
          && column.isEqual(row, key.column, key.row);
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }
}
