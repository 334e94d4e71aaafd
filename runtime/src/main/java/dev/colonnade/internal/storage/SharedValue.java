package dev.colonnade.internal.storage;

import dev.colonnade.internal.storage.column.Column;
import org.jspecify.annotations.Nullable;

/** One value of a shared component. It loses its references with the last table that has it. */
public final class SharedValue {
  /** Holds the value in row 0. */
  public final Column column;

  /** Is greater for values that came into use later. */
  public final long serial;

  int tableCount;
  // Kept, so that a value whose referenced object was mutated can still be removed.
  private final int hash;

  SharedValue(Column column, long serial, int hash) {
    this.column = column;
    this.serial = serial;
    this.hash = hash;
  }

  /** Kept values are distinct, and keeping or dropping one must not run a user's code. */
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
