package dev.colonnade.internal.change;

import dev.colonnade.internal.storage.Edges;
import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.Tables;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.ValueQueue;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.spi.Layout;

/** Adds and removes one living entity's components and edges. */
public final class EntityChanges {
  private final WorldData data;
  private final Entities entities;
  private final Tables tables;
  private final Reporter reporter;

  EntityChanges(WorldData data, Reporter reporter) {
    this.data = data;
    this.reporter = reporter;
    entities = data.entities;
    tables = data.tables;
  }

  public void add(long entity, int type, ValueQueues values) {
    Table before = entities.shape(entity);
    Table after = tables.adding(before, type, values);
    reporter.reportIncoming(type, entity, 0, values);
    if (after != before) {
      entities.reshape(entity, after);
      if (!before.has(type)) {
        entities.admit(entity, type);
      }
    }
    ValueQueue value = values.find(type);
    if (value != null && after.hasColumn(type)) {
      Object columns = entities.columns(entity, type);
      value.layout.copy(value.columns(), value.head(), columns, entities.row(entity, type));
    }
  }

  public void addBundle(long entity, int bundle, ValueQueues values) {
    int[] types = data.catalog.bundleTypes(bundle);
    for (int type : types) {
      tables.requireHashable(type, values);
    }
    for (int type : types) {
      add(entity, type, values);
    }
  }

  /** Removes a component, or an exclusive relation's edge whatever its target, if there is one. */
  public void remove(long entity, int type) {
    Table before = entities.shape(entity);
    if (data.catalog.is(type, Layout.RELATION)) {
      Edges edges = data.relations.of(type);
      removeEdge(edges, edges.first(entity, Edges.OUT));
    } else if (before.has(type)) {
      reporter.reportEntity(ChangeKind.REMOVE, data.catalog.only(type), entity);
      entities.reshape(entity, tables.toggling(before, type));
    }
  }

  public void link(long source, long target, int type, ValueQueues values) {
    Edges edges = data.relations.of(type);
    int edge = edges.find(source, target);
    if (edge != 0) {
      reporter.reportIncoming(type, source, target, values);
      write(edges, edge, values);
      return;
    }
    int replaced = edges.exclusive ? edges.first(source, Edges.OUT) : 0;
    if (replaced != 0) {
      cut(edges, replaced);
    }
    edge = edges.add(source, target);
    updateShape(edges, source);
    write(edges, edge, values);
    reporter.reportEdge(ChangeKind.ADD, edges, edge);
  }

  public void unlink(long source, long target, int type) {
    Edges edges = data.relations.of(type);
    removeEdge(edges, edges.find(source, target));
  }

  /** Removes an edge, if it is not 0. */
  void removeEdge(Edges edges, int edge) {
    if (edge != 0) {
      cut(edges, edge);
      updateShape(edges, edges.source(edge));
    }
  }

  /** Removes an edge, and leaves its source's shape to the caller. */
  void cut(Edges edges, int edge) {
    reporter.reportEdge(ChangeKind.REMOVE, edges, edge);
    edges.remove(edge);
  }

  private void updateShape(Edges edges, long source) {
    Table shape = entities.shape(source);
    if (shape.has(edges.type) != (edges.first(source, Edges.OUT) != 0)) {
      entities.reshape(source, tables.toggling(shape, edges.type));
    }
    data.clock.changed();
  }

  private static void write(Edges edges, int edge, ValueQueues values) {
    ValueQueue value = values.find(edges.type);
    if (value != null) {
      edges.write(edge, value.columns(), value.head());
    }
  }
}
