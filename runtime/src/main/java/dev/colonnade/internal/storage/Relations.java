package dev.colonnade.internal.storage;

import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.spi.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The edges of all of a world's relations. */
public final class Relations {
  private final @Nullable Edges[] byType;
  private final Edges[] all;
  private final List<Edges> toRecycle = new ArrayList<>();
  private long edgeCount;

  public Relations(Catalog catalog) {
    byType = new Edges[catalog.typeCount()];
    List<Edges> found = new ArrayList<>();
    for (int type = 0; type < byType.length; type++) {
      if (catalog.is(type, Layout.RELATION)) {
        Edges edges = new Edges(type, catalog.layout(type));
        byType[type] = edges;
        found.add(edges);
      }
    }
    all = found.toArray(new Edges[0]);
  }

  public Edges of(int type) {
    return Objects.requireNonNull(byType[type]);
  }

  /** {@return each relation's edges, by ascending type} */
  public Edges[] all() {
    return all;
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

  /** Adds an edge that is not there yet, whose payload is unspecified, and returns it. */
  public int add(Edges edges, long source, long target) {
    edgeCount++;
    return edges.add(source, target);
  }

  public void remove(Edges edges, int edge) {
    edgeCount--;
    if (edges.remove(edge)) {
      toRecycle.add(edges);
    }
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

  public void trim() {
    for (Edges edges : all) {
      edges.trim();
    }
  }
}
