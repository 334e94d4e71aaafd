package dev.colonnade.internal.change;

import dev.colonnade.internal.storage.Edges;
import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.Tables;
import dev.colonnade.internal.storage.UnhashableValue;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.ValueQueue;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.internal.util.LongList;
import dev.colonnade.spi.Layout;

/** Changes one entity, which is alive unless a method says otherwise. */
public final class EntityChanges {
  /** The entities whose slots the next sync point releases. */
  private final LongList destroyed;

  private final WorldData data;
  private final EntityIndex index;
  private final Entities entities;
  private final Tables tables;
  private final Audience audience;
  private final Reporter reporter;
  private final LongList cascade;

  EntityChanges(WorldData data, Audience audience, Reporter reporter) {
    this.data = data;
    this.audience = audience;
    this.reporter = reporter;
    index = data.index;
    entities = data.entities;
    tables = data.tables;
    destroyed = data.spare.longs();
    cascade = data.spare.longs();
  }

  /** Adds or overwrites a component, and returns false if the handle is dead. */
  public boolean add(long entity, int type, ValueQueues values) {
    int place = index.place(entity);
    if (place == 0) {
      return false;
    }
    Table before = entities.shapeAt(place);
    Table after = tables.adding(before, type, values);
    if (audience.isPresent()) {
      reporter.reportAdd(entity, data.catalog.only(type), values);
    }
    give(entity, place, before, after, type, values);
    return true;
  }

  public void addBundle(long entity, int bundle, ValueQueues values) {
    int[] types = data.catalog.bundleTypes(bundle);
    for (int type : types) {
      tables.requireHashable(type, values);
    }
    if (audience.isPresent()) {
      reporter.reportAdd(entity, types, values);
    }
    try {
      for (int type : types) {
        int place = index.place(entity);
        Table before = entities.shapeAt(place);
        give(entity, place, before, tables.adding(before, type, values), type, values);
      }
    } catch (UnhashableValue failure) {
      // The value has been hashed once, so the stack has run out, with part of the bundle added.
      if (failure.getCause() instanceof Error error) {
        throw error;
      }
      throw failure;
    }
  }

  /**
   * Removes a component, or an exclusive relation's edge whatever its target, if there is one.
   * Returns false if the handle is dead.
   */
  public boolean remove(long entity, int type) {
    int place = index.place(entity);
    if (place == 0) {
      return false;
    }
    Table before = entities.shapeAt(place);
    if (data.catalog.is(type, Layout.RELATION)) {
      Edges edges = data.relations.of(type);
      removeEdge(edges, edges.first(entity, Edges.OUT));
    } else if (before.has(type)) {
      if (audience.isPresent()) {
        reporter.reportRemove(entity, type);
      }
      entities.reshape(entity, place, tables.toggling(before, type));
    }
    return true;
  }

  /** Sets an enableable component's bit, and returns false if any handle lacks the component. */
  public boolean setEnabled(long entity, int type, boolean enabled) {
    if (audience.followsEntities()) {
      reporter.reportSwitch(entity, type, enabled);
    }
    return entities.setEnabled(entity, type, enabled);
  }

  public void link(long source, long target, int type, ValueQueues values) {
    Edges edges = data.relations.of(type);
    int edge = edges.find(source, target);
    reporter.beginEdge(source, edges, true);
    if (edge != 0) {
      reporter.reportReplacedEdge(edges, edge, values.find(type));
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
    reporter.end(source);
  }

  public void unlink(long source, long target, int type) {
    Edges edges = data.relations.of(type);
    removeEdge(edges, edges.find(source, target));
  }

  /** Destroys an entity, unless the handle is dead. */
  public void destroy(long entity) {
    int place = index.place(entity);
    if (place == 0) {
      return;
    }
    if (data.relations.touch(entity)) {
      destroyWithEdges(entity);
    } else {
      if (audience.isPresent()) {
        reporter.reportDestroy(entity);
      }
      entities.destroy(entity, place);
      destroyed.add(entity);
    }
  }

  /** Destroys an entity that has no edges, and whose components have been reported. */
  void destroyReported(long entity) {
    entities.destroy(entity, index.place(entity));
    destroyed.add(entity);
  }

  /** Is {@link #destroyReported} for a whole settled table. */
  void destroyAllReported(Table table) {
    long[] handles = table.entities();
    for (int row = 0; row < table.size(); row++) {
      index.remove(handles[row]);
    }
    destroyed.addAll(handles, 0, table.size());
    table.truncate(0);
    tables.shrank(table);
  }

  void releaseSlots() {
    if (destroyed.size() > 0) {
      data.allocator.release(destroyed.array(), 0, destroyed.size());
      destroyed.clear();
    }
  }

  void wipe() {
    destroyed.clear();
    cascade.clear();
  }

  private void give(
      long entity, int place, Table before, Table after, int type, ValueQueues values) {
    if (!before.has(type)) {
      entities.admit(entity, place, after, type, values);
    } else if (after != before) {
      entities.reshape(entity, place, after);
    } else if (after.hasColumn(type)) {
      entities.overwrite(entity, type, values);
    }
  }

  private void destroyWithEdges(long root) {
    reporter.beginCascade(root);
    cascade.add(root);
    for (int i = 0; i < cascade.size(); i++) {
      long entity = cascade.get(i);
      if (entities.isAlive(entity)) {
        reporter.reportLoss(entity);
        for (Edges edges : data.relations.all) {
          cutEdges(edges, entity);
        }
        destroyReported(entity);
      }
    }
    cascade.clear();
    reporter.endCascade();
  }

  private void cutEdges(Edges edges, long entity) {
    for (int edge; (edge = edges.first(entity, Edges.OUT)) != 0; ) {
      cut(edges, edge);
    }
    for (int edge; (edge = edges.first(entity, Edges.IN)) != 0; ) {
      cut(edges, edge);
      if (edges.payload.layout.is(Layout.CASCADE)) {
        cascade.add(edges.source(edge));
      } else {
        updateShape(edges, edges.source(edge));
      }
    }
  }

  /** Removes an edge, if it is not 0. */
  private void removeEdge(Edges edges, int edge) {
    if (edge != 0) {
      long source = edges.source(edge);
      reporter.beginEdge(source, edges, false);
      cut(edges, edge);
      updateShape(edges, source);
      reporter.end(source);
    }
  }

  /** Removes an edge, and leaves its source's shape to the caller. */
  private void cut(Edges edges, int edge) {
    reporter.reportEdge(ChangeKind.REMOVE, edges, edge);
    edges.remove(edge);
  }

  private void updateShape(Edges edges, long source) {
    Table shape = entities.shape(source);
    if (shape.has(edges.type) != (edges.first(source, Edges.OUT) != 0)) {
      entities.reshape(source, index.place(source), tables.toggling(shape, edges.type));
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
