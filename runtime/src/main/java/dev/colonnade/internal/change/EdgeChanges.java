package dev.colonnade.internal.change;

import dev.colonnade.internal.storage.Edges;
import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.Relations;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.column.ValueQueue;
import dev.colonnade.internal.storage.column.ValueQueues;

/** Adds and removes edges between living entities, and keeps their sources' shapes in step. */
public final class EdgeChanges {
  private final Entities storage;
  private final Relations relations;
  private final HookQueue hooks;

  EdgeChanges(Entities storage, Relations relations, HookQueue hooks) {
    this.storage = storage;
    this.relations = relations;
    this.hooks = hooks;
  }

  public void link(long source, long target, int type, ValueQueues values) {
    Edges edges = relations.of(type);
    int edge = edges.find(source, target);
    ChangeKind event = edge == 0 ? ChangeKind.ADD : ChangeKind.REPLACE;
    if (edge == 0) {
      int replaced = edges.isExclusive() ? edges.first(source, Edges.OUT) : 0;
      if (replaced != 0) {
        cut(edges, replaced);
      }
      edge = relations.add(edges, source, target);
      updateShape(edges, source);
    } else if (hooks.hears(type, event)) {
      hooks.logOld(type, edges.payload().columns(), edge);
    }
    ValueQueue value = values.find(type);
    if (value != null) {
      edges.write(edge, value.columns(), value.head());
    }
    log(edges, edge, event);
  }

  public void unlink(long source, long target, int type) {
    Edges edges = relations.of(type);
    remove(edges, edges.find(source, target));
  }

  /** Removes the edge of an exclusive relation, whatever its target. */
  public void unlinkAny(long source, int type) {
    Edges edges = relations.of(type);
    remove(edges, edges.first(source, Edges.OUT));
  }

  /** Removes an edge, if it is not 0. */
  void remove(Edges edges, int edge) {
    if (edge != 0) {
      cut(edges, edge);
      updateShape(edges, edges.source(edge));
    }
  }

  /** Removes an edge, and leaves its source's shape to the caller. */
  void cut(Edges edges, int edge) {
    log(edges, edge, ChangeKind.REMOVE);
    relations.remove(edges, edge);
  }

  private void updateShape(Edges edges, long source) {
    Table shape = storage.shape(source);
    if (shape.has(edges.type()) != (edges.first(source, Edges.OUT) != 0)) {
      storage.reshape(source, storage.tables().toggling(shape, edges.type()));
    }
    storage.clock().changed();
  }

  private void log(Edges edges, int edge, ChangeKind event) {
    if (hooks.hears(edges.type(), event)) {
      Object columns = edges.payload().columns();
      hooks.log(edges.type(), event, edges.source(edge), edges.target(edge), columns, edge);
    }
  }
}
