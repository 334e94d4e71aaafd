package dev.colonnade.internal.shadow;

import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.IntList;

/** Takes the values that are found to differ from their copies. */
public interface Writes {
  /** The entity is 0 for a singleton. */
  void reportWrite(int type, long entity, Column old, int oldRow, Column now, int row);

  /** Takes the listed rows, in which an entity and its two values lie side by side. */
  void reportWrites(int type, long[] entities, Column old, Column now, IntList rows);
}
