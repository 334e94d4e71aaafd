package dev.colonnade.spi.base;

import dev.colonnade.World;
import dev.colonnade.internal.world.SyncPoints;
import dev.colonnade.spi.KeyIndex;
import dev.colonnade.spi.Layout;

/** Where a generated index finds its keys. */
public final class Indexes {
  private Indexes() {}

  /**
   * {@return a world's index of one key} The first request builds it, and the world keeps it.
   *
   * @param world a world whose schema has the component
   * @param layout the component
   * @param firstColumn the key's first column
   * @param columnCount how many adjacent columns it has
   */
  public static KeyIndex of(World world, Layout<?> layout, int firstColumn, int columnCount) {
    SyncPoints syncPoints = AbstractWorld.syncPointsOf(world);
    int type = syncPoints.data.catalog.idOf(layout, "An index");
    return syncPoints.changes.audience.indexes.of(type, firstColumn, columnCount);
  }
}
