package dev.colonnade.internal.shadow;

import dev.colonnade.internal.storage.column.Column;

/** Takes the values that are found to differ from their copies. */
public interface Writes {
  /** The entity is 0 for a singleton. */
  void reportWrite(int type, long entity, Column old, int oldRow, Column now, int row);
}
