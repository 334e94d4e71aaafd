package dev.colonnade.internal.index;

import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.SpareMemory.Trimmable;
import dev.colonnade.spi.KeyIndex;
import java.util.Arrays;
import java.util.function.Consumer;

/** A world's indexes. Each is built when it is first asked for, and is kept right from then on. */
public final class KeyIndexes implements Trimmable {
  private final WorldData data;
  private Index[][] byType = new Index[0][];
  private boolean any;

  public KeyIndexes(WorldData data) {
    this.data = data;
  }

  /** May be called from any thread while the world stands still. */
  public synchronized KeyIndex of(int type, int firstColumn, int columnCount) {
    data.requireSound();
    if (!any) {
      byType = new Index[data.catalog.typeCount()][0];
    }
    for (Index index : byType[type]) {
      if (index.firstColumn == firstColumn && index.columnCount() == columnCount) {
        return index;
      }
    }
    Index[] longer = Arrays.copyOf(byType[type], byType[type].length + 1);
    longer[longer.length - 1] = new Index(data, type, firstColumn, columnCount);
    byType[type] = longer;
    any = true;
    return longer[longer.length - 1];
  }

  public boolean any() {
    return any;
  }

  public boolean cover(int type) {
    return any && byType[type].length > 0;
  }

  /**
   * Notes the value that an entity has, or is about to have, of a type that these {@link #cover}.
   */
  public void put(int type, long entity, Column values, int row) {
    for (Index index : byType[type]) {
      index.put(entity, values, row);
    }
  }

  /** Notes that an entity is about to lose a type that these {@link #cover}. */
  public void remove(int type, long entity) {
    for (Index index : byType[type]) {
      index.remove(entity);
    }
  }

  /** Makes room for more entities with one value of a type, whose slots lie below a limit. */
  public void reserve(int type, int count, int slots) {
    for (int i = 0; any && i < byType[type].length; i++) {
      byType[type][i].members.reserve(count, slots);
    }
  }

  /** Gives back what {@link #reserve} has taken. */
  public void unreserve() {
    forEach(index -> index.members.trim());
  }

  /** Follows a restore. */
  public void catchUp() {
    forEach(Index::catchUp);
  }

  /** Builds each again, trusting nothing that it holds. */
  @Override
  public void trim() {
    forEach(Index::rebuild);
  }

  private void forEach(Consumer<Index> action) {
    for (Index[] ofType : byType) {
      for (Index index : ofType) {
        action.accept(index);
      }
    }
  }
}
