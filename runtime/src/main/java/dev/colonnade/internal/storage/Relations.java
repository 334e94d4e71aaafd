package dev.colonnade.internal.storage;

import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.util.SpareMemory.Trimmable;
import dev.colonnade.spi.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The edges of all of a world's relations. */
public final class Relations implements Trimmable {
  private final @Nullable Edges[] byType;

  /** Each relation's edges, by ascending type. */
  public final Edges[] all;

  final List<Edges> toRecycle = new ArrayList<>();
  long edgeCount;

  public Relations(Catalog catalog) {
    byType = new Edges[catalog.typeCount()];
    int[] types = catalog.typesWith(Layout.RELATION);
    all = new Edges[types.length];
    for (int i = 0; i < all.length; i++) {
      all[i] = new Edges(this, types[i], catalog.layout(types[i]));
      byType[types[i]] = all[i];
    }
  }

  public Edges of(int type) {
    return Objects.requireNonNull(byType[type]);
  }

  public boolean hasEdges() {
    return edgeCount > 0;
  }

  /** {@return whether a living entity is the source or target of any edge} */
  public boolean touch(long entity) {
    if (edgeCount > 0) {
      for (Edges edges : all) {
        if (edges.first(entity, Edges.OUT) != 0 || edges.first(entity, Edges.IN) != 0) {
          return true;
        }
      }
    }
    return false;
  }

  /** Frees the rows of removed edges. For sync points only. */
  public void recycle() {
    while (!toRecycle.isEmpty()) {
      toRecycle.remove(toRecycle.size() - 1).recycle();
    }
  }

  public void copyFrom(Relations other) {
    for (int i = 0; i < all.length; i++) {
      all[i].copyFrom(other.all[i]);
    }
    edgeCount = other.edgeCount;
  }

  public long bytes() {
    long bytes = (long) Integer.BYTES * (byType.length + all.length);
    for (Edges edges : all) {
      bytes += edges.bytes();
    }
    return bytes;
  }

  void wipe() {
    for (Edges edges : all) {
      edges.wipe();
    }
    toRecycle.clear();
    edgeCount = 0;
  }

  @Override
  public void trim() {
    for (Edges edges : all) {
      edges.trim();
    }
  }
}
