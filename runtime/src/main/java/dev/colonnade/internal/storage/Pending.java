package dev.colonnade.internal.storage;

import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.internal.util.Bits;
import dev.colonnade.internal.util.Growth;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.util.SpareMemory.Trimmable;
import java.util.Arrays;

/**
 * The entities that have changed shape since the last sync point. Each has an entry that names its
 * <em>home</em>, the table in which its row still lies, and its <em>shape</em>, the table in which
 * it belongs. Values that the home has no column for are staged here.
 */
public final class Pending implements Trimmable {
  // A staged value is a node of (type, row in the type's queue, the entry's next node).
  private static final int NODE = 3;
  private static final int NO_NODE = -1;

  private final ValueQueues staged;
  private final IntList nodes = new IntList();
  private final Bits disabledNodes = new Bits();
  private long[] entities = new long[0];
  private int[] homes = new int[0];
  private int[] shapes = new int[0];
  private int[] firstNodes = new int[0];
  private int size;

  Pending(Catalog catalog) {
    staged = new ValueQueues(catalog);
  }

  public int size() {
    return size;
  }

  public long entity(int entry) {
    return entities[entry];
  }

  /** {@return the id of an entry's home} */
  public int home(int entry) {
    return homes[entry];
  }

  /** {@return the id of an entry's shape, or 0 if the entity has been destroyed} */
  int shape(int entry) {
    return shapes[entry];
  }

  void setShape(int entry, int shape) {
    shapes[entry] = shape;
  }

  int add(long entity, int home, int shape) {
    if (size == entities.length) {
      resize(Growth.next(size, size + 1));
    }
    entities[size] = entity;
    homes[size] = home;
    shapes[size] = shape;
    firstNodes[size] = NO_NODE;
    return size++;
  }

  /** Gives an entry an address for a type. It keeps one that it had before a removal. */
  void stage(int entry, int type) {
    if (node(entry, type) == NO_NODE) {
      int node = nodes.size();
      int[] array = nodes.resize(node + NODE);
      array[node] = type;
      array[node + 1] = staged.slot(type).append();
      array[node + 2] = firstNodes[entry];
      firstNodes[entry] = node;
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
    size = 0;
  }

  @Override
  public void trim() {
    resize(size);
    nodes.trim();
    disabledNodes.trim();
    staged.trim();
  }

  private int node(int entry, int type) {
    int node = firstNodes[entry];
    while (node != NO_NODE && nodes.get(node) != type) {
      node = nodes.get(node + 2);
    }
    return node;
  }

  private void resize(int capacity) {
    entities = Arrays.copyOf(entities, capacity);
    homes = Arrays.copyOf(homes, capacity);
    shapes = Arrays.copyOf(shapes, capacity);
    firstNodes = Arrays.copyOf(firstNodes, capacity);
  }
}
