package dev.colonnade.internal.persist;

import dev.colonnade.Difference;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.world.SyncPoints;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;

/**
 * Compares two worlds: their entities first, then what else each part has that decides their
 * future.
 */
public final class WorldDiff {
  private WorldDiff() {}

  public static Optional<Difference> between(
      WorldData here, SyncPoints ownSyncPoints, WorldData there, SyncPoints otherSyncPoints) {
    requireSameTypes(here.catalog, there.catalog);
    otherSyncPoints.requireAllowed("diff");
    ownSyncPoints.sync("diff");
    otherSyncPoints.sync("diff");
    try {
      Outline own = new Outline(here);
      Outline other = new Outline(there);
      Difference found = new EntityDiff(here, there).compareAll(own.handles(), other.handles());
      for (Part part : Part.allOf(here)) {
        found = found != null ? found : part.diff(own, other);
      }
      return Optional.ofNullable(found);
    } catch (IOException failure) {
      throw new UncheckedIOException("A codec failed during diff.", failure);
    }
  }

  private static void requireSameTypes(Catalog own, Catalog other) {
    boolean same = own.typeCount() == other.typeCount();
    for (int type = 0; same && type < own.typeCount(); type++) {
      same = own.layout(type) == other.layout(type);
    }
    if (!same) {
      throw new IllegalArgumentException(
          String.format(
              "Cannot compare a world of the schema %s with one of %s. Load a save of one into a"
                  + " world of the other's schema, and compare those.",
              own.name, other.name));
    }
  }
}
