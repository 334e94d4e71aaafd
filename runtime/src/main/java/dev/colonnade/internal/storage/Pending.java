package dev.colonnade.internal.storage;

import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.storage.column.ValueQueue;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.internal.util.Bits;
import dev.colonnade.internal.util.Growth;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.util.SpareMemory.Trimmable;
import java.util.Arrays;

/**
 * The entities that have changed shape since the last sync point. Each has an entry that names its
 * <em>home</em>, the table in which its row still lies, and its <em>shape</em>, the table in which
 * it belongs. Values and enable bits that the home has no room for are staged here.
 */
public final class Pending implements Trimmable {
  private static final int HOME = 0;
  private static final int ROW = 1;
  private static final int SHAPE = 2;
  // An entry stages one type. For more it is chained to further entries, which have no shape.
  private static final int TYPE = 3;
  private static final int VALUE = 4;
  private static final int NEXT = 5;
  private static final int STRIDE = 6;
  private static final int NONE = -1;

  private final Tables tables;
  private final ValueQueues staged;
  private final Bits disabled = new Bits();
  private int[] entries = new int[0];
  private int size;

  /** The entries whose shape has changed again in this {@link #generation}, with repeats. */
  public final IntList reshaped = new IntList();

  private long generation;

  Pending(Catalog catalog, Tables tables) {
    this.tables = tables;
    staged = new ValueQueues(catalog);
  }

  public int size() {
    return size;
  }

  /** {@return a number that differs once the entries or {@link #reshaped} have started afresh} */
  public long generation() {
    return generation;
  }

  /** {@return an entry's entity, or 0 if it has none or that has been destroyed} */
  public long entity(int entry) {
    return shape(entry) == 0 ? 0 : tables.get(home(entry)).entities()[field(entry, ROW)];
  }

  /** {@return the id of an entry's home} */
  public int home(int entry) {
    return field(entry, HOME);
  }

  /** {@return the id of an entry's shape, or 0 if the entity has been destroyed} */
  public int shape(int entry) {
    return field(entry, SHAPE);
  }

  void reshape(int entry, int shape) {
    entries[entry * STRIDE + SHAPE] = shape;
    if (reshaped.size() < size) {
      reshaped.add(entry);
    } else {
      // Reading all entries again is now the cheaper way to catch up.
      startGeneration();
    }
  }

  void destroy(int entry) {
    entries[entry * STRIDE + SHAPE] = 0;
  }

  int add(int home, int row, int shape) {
    int at = size * STRIDE;
    if (at + STRIDE > entries.length) {
      entries = Growth.fit(entries, Math.addExact(at, STRIDE));
    }
    int[] fields = entries;
    fields[at + HOME] = home;
    fields[at + ROW] = row;
    fields[at + SHAPE] = shape;
    fields[at + TYPE] = NONE;
    fields[at + NEXT] = NONE;
    return size++;
  }

  /** Stages the head of a queue, at the address that the type had before a removal, if any. */
  void stage(int entry, int type, ValueQueue value) {
    ValueQueue queue = staged.slot(type);
    int holder = holder(entry, type);
    int row = holder == NONE ? queue.commit() : field(holder, VALUE);
    if (holder == NONE) {
      holder = newHolder(entry, type);
      entries[holder * STRIDE + VALUE] = row;
    }
    queue.set(row, value.columns(), value.head());
  }

  Column column(int type) {
    return staged.get(type);
  }

  /** {@return where a staged value is in its {@link #column}} */
  int row(int entry, int type) {
    return field(holder(entry, type), VALUE);
  }

  boolean hasDisabled() {
    return !disabled.isEmpty();
  }

  boolean isDisabled(int entry, int type) {
    int holder = holder(entry, type);
    return holder != NONE && disabled.get(holder);
  }

  void setDisabled(int entry, int type, boolean value) {
    int holder = holder(entry, type);
    if (holder != NONE || value) {
      disabled.set(holder != NONE ? holder : newHolder(entry, type), value);
    }
  }

  void clear() {
    disabled.clear(0, size);
    staged.clear();
    size = 0;
    startGeneration();
  }

  @Override
  public void trim() {
    entries = Arrays.copyOf(entries, size * STRIDE);
    disabled.trim();
    reshaped.trim();
    staged.trim();
  }

  private void startGeneration() {
    reshaped.clear();
    generation++;
  }

  private int field(int entry, int field) {
    return entries[entry * STRIDE + field];
  }

  /** {@return the entry of a chain that stages a type, or {@link #NONE}} */
  private int holder(int entry, int type) {
    int holder = entry;
    while (holder != NONE && field(holder, TYPE) != type) {
      holder = field(holder, NEXT);
    }
    return holder;
  }

  private int newHolder(int entry, int type) {
    int holder = entry;
    if (field(entry, TYPE) != NONE) {
      holder = add(0, 0, 0);
      entries[holder * STRIDE + NEXT] = field(entry, NEXT);
      entries[entry * STRIDE + NEXT] = holder;
    }
    entries[holder * STRIDE + TYPE] = type;
    return holder;
  }
}
