package dev.colonnade.internal.storage;

import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.internal.util.Bits;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.util.LongList;
import dev.colonnade.internal.util.SpareMemory;

/**
 * The entities that have changed shape since the last sync point. Each has an entry that names its
 * <em>home</em>, the table in which its row still lies, and its <em>shape</em>, the table in which
 * it belongs. Values that the home has no column for are staged here.
 */
public final class Pending {
  // An entry is (home, shape, first node).
  private static final int ENTRY = 3;
  // A staged value is a node of (type, row in the type's queue, the entry's next node).

  private static final int NO_NODE = -1;

  private final ValueQueues staged;
  private final LongList entities;
  private final IntList entries;
  private final IntList nodes;
  private final Bits disabledNodes;

  Pending(Catalog catalog, SpareMemory spare) {
    staged = spare.track(new ValueQueues(catalog));
    entities = spare.longs();
    entries = spare.ints();
    nodes = spare.ints();
    disabledNodes = spare.track(new Bits());
  }

  public int size() {
    return entities.size();
  }

  public long entity(int entry) {
    return entities.get(entry);
  }

  /** {@return the id of an entry's home} */
  public int home(int entry) {
    return entries.get(ENTRY * entry);
  }

  /** {@return the id of an entry's shape, or 0 if the entity has been destroyed} */
  int shape(int entry) {
    return entries.get(ENTRY * entry + 1);
  }

  void setShape(int entry, int shape) {
    entries.set(ENTRY * entry + 1, shape);
  }

  int add(long entity, int home, int shape) {
    entries.addAll(home, shape, NO_NODE);
    entities.add(entity);
    return size() - 1;
  }

  /** Gives an entry an address for a type. It keeps one that it had before a removal. */
  void stage(int entry, int type) {
    if (node(entry, type) == NO_NODE) {
      int node = nodes.size();
      nodes.addAll(type, staged.slot(type).append(), entries.get(ENTRY * entry + 2));
      entries.set(ENTRY * entry + 2, node);
    }
  }

  Column column(int type) {
    return staged.get(type);
  }

  int row(int entry, int type) {
    return nodes.get(node(entry, type) + 1);
  }

  boolean isDisabled(int entry, int type) {
    return !disabledNodes.isEmpty() && disabledNodes.get(node(entry, type));
  }

  void setDisabled(int entry, int type, boolean disabled) {
    disabledNodes.set(node(entry, type), disabled);
  }

  void clear() {
    disabledNodes.clear(0, nodes.size());
    nodes.clear();
    staged.clear();
    entries.clear();
    entities.clear();
  }

  private int node(int entry, int type) {
    int node = entries.get(ENTRY * entry + 2);
    while (node != NO_NODE && nodes.get(node) != type) {
      node = nodes.get(node + 2);
    }
    return node;
  }
}
