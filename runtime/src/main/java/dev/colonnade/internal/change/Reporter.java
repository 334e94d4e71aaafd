package dev.colonnade.internal.change;

import dev.colonnade.internal.index.KeyIndexes;
import dev.colonnade.internal.query.Flip;
import dev.colonnade.internal.shadow.Shadows;
import dev.colonnade.internal.shadow.Writes;
import dev.colonnade.internal.storage.Edges;
import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.Relations;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.storage.column.ValueQueue;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.internal.util.LongList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The one place that is told of changes, which passes them to the {@link Audience}. Spawns, new
 * edges and loads are reported once their values are in place, and other changes just before they
 * are made.
 *
 * <p>Hooks hear a change in four steps: the entity's unreported writes, its exits, what is added,
 * replaced or removed, and its entries.
 */
public final class Reporter implements Writes {
  final Cascade cascade;

  private final Catalog catalog;
  private final Entities entities;
  private final Relations relations;
  private final Audience audience;
  private final HookQueue hooks;
  private final KeyIndexes indexes;
  private final Shadows shadows;

  /** What the change that is being reported shows or hides. */
  private final Flip flip = new Flip();

  Reporter(WorldData data, Audience audience) {
    this.audience = audience;
    catalog = data.catalog;
    entities = data.entities;
    relations = data.relations;
    hooks = audience.hooks;
    indexes = audience.indexes;
    shadows = audience.shadows;
    cascade = new Cascade(data);
  }

  /** Reports a new entity, which has some components and no edges. */
  void reportSpawn(long entity, int[] types) {
    reportHeld(ChangeKind.ADD, entity, types);
    audience.entries.reportAll(entity);
  }

  /** Is {@link #reportSpawn} for a table's rows from one on, if anyone hears of them. */
  void reportSpawns(Table table, int first, int[] types) {
    if (audience.hearsArrival(table.archetype)) {
      for (int row = first; row < table.size(); row++) {
        reportSpawn(table.entities()[row], types);
      }
    }
  }

  /** Reports the entities of a prefab or save, by handle: components, then outgoing edges. */
  void reportArrivals(LongList handles) {
    Arrays.sort(handles.array(), 0, handles.size());
    for (int i = 0; i < handles.size(); i++) {
      long entity = handles.get(i);
      reportHeld(ChangeKind.ADD, entity, entities.shape(entity).archetype.components);
      for (Edges edges : relations.all) {
        int edge = hooks.hears(ChangeKind.ADD, edges.type) ? edges.first(entity, Edges.OUT) : 0;
        for (; edge != 0; edge = edges.after(edge, Edges.OUT)) {
          reportEdge(ChangeKind.ADD, edges, edge);
        }
      }
      audience.entries.reportAll(entity);
    }
  }

  /** Reports the components that an entity is given, whose values head their queues. */
  void reportAdd(long entity, int[] types, ValueQueues values) {
    boolean followed = audience.followsEntities();
    if (followed) {
      flip.reset(true).give(types);
      for (int type : types) {
        if (!entities.has(entity, type)) {
          flip.add(type);
        }
      }
      begin(entity);
    }
    for (int type : types) {
      reportGiven(entity, type, values.find(type));
    }
    if (followed) {
      audience.entries.report(entity, flip, values);
    }
  }

  /** Reports a component that an entity has, and loses. */
  void reportRemove(long entity, int type) {
    if (audience.followsEntities()) {
      flip.reset(false);
      if (entities.shows(entity, type)) {
        flip.add(type);
      }
      begin(entity);
    }
    reportHeld(ChangeKind.REMOVE, entity, catalog.only(type));
    end(entity);
  }

  /** Reports the setting of an enable bit, if any handle has one that is set the other way. */
  void reportSwitch(long entity, int type, boolean enabled) {
    if (entities.has(entity, type) && entities.isEnabled(entity, type) != enabled) {
      flip.reset(enabled).add(type);
      begin(entity);
      end(entity);
    }
  }

  /** Begins the report of an edge that is added or removed, which {@link #end} completes. */
  void beginEdge(long source, Edges edges, boolean adding) {
    if (audience.followsEntities()) {
      int first = edges.first(source, Edges.OUT);
      flip.reset(adding);
      if (adding ? first == 0 : edges.after(first, Edges.OUT) == 0) {
        flip.add(edges.type);
      }
      begin(source);
    }
  }

  void end(long entity) {
    if (audience.followsEntities()) {
      audience.entries.report(entity, flip, null);
    }
  }

  void reportEdge(ChangeKind kind, Edges edges, int edge) {
    if (hooks.hears(kind, edges.type)) {
      queue(kind, edges.type, edges.source(edge), edges.target(edge), edges.payload, edge);
    }
  }

  /** Reports a payload that overwrites an edge's. It heads a queue, unless it has no fields. */
  void reportReplacedEdge(Edges edges, int edge, @Nullable ValueQueue value) {
    if (hooks.hears(ChangeKind.REPLACE, edges.type)) {
      hooks.keep(edges.type, edges.payload, edge);
      int row = value == null ? 0 : value.head();
      queue(ChangeKind.REPLACE, edges.type, edges.source(edge), edges.target(edge), value, row);
    }
  }

  /** Reports the destroy of an entity that has no edges. */
  void reportDestroy(long entity) {
    if (audience.followsEntities() && cascade.departs(entity)) {
      shadows.report(entity, this);
      audience.exits.reportAll(entity);
    }
    reportLoss(entity);
  }

  /** Begins the report of a destroy with edges, whose losses come before {@link #endCascade}. */
  void beginCascade(long root) {
    if (!audience.followsEntities()) {
      return;
    }
    cascade.plan(root);
    for (int i = 0; i < cascade.touched.size(); i++) {
      shadows.report(cascade.touched.get(i), this);
    }
    for (int i = 0; i < cascade.touched.size(); i++) {
      long entity = cascade.touched.get(i);
      if (cascade.survives(i)) {
        audience.exits.report(entity, cascade.lossOf(i, flip), null);
      } else if (cascade.departs(entity)) {
        audience.exits.reportAll(entity);
      }
    }
  }

  /** Reports the components of an entity that is destroyed. */
  void reportLoss(long entity) {
    if (audience.isPresent()) {
      reportHeld(ChangeKind.REMOVE, entity, entities.shape(entity).archetype.components);
    }
  }

  void endCascade() {
    for (int i = 0; i < cascade.touched.size(); i++) {
      if (cascade.survives(i)) {
        audience.entries.report(cascade.touched.get(i), cascade.lossOf(i, flip), null);
      }
    }
    cascade.forget();
  }

  /** Reports events, whose values head their queue. */
  public void reportEvents(int type, ValueQueues values, int count) {
    if (hooks.hears(ChangeKind.EMIT, type)) {
      hooks.addEvents(type, values.find(type), count);
    }
  }

  /** Reports a component that has been written in place, to the indexes of its keys. */
  public void reportKeys(long entity, int type) {
    if (indexes.cover(type)) {
      indexes.put(type, entity, entities.column(entity, type), entities.row(entity, type));
    }
  }

  /** Reports a restore that is complete. */
  public void reportRestore() {
    indexes.catchUp();
    shadows.catchUp();
    if (hooks.hears(HookQueue.RESTORES)) {
      hooks.add(HookQueue.RESTORES, 0, 0, 0);
    }
  }

  @Override
  public void reportWrite(int type, long entity, Column old, int oldRow, Column now, int row) {
    queue(ChangeKind.WRITE, type, entity, hooks.keep(type, old, oldRow), now, row);
  }

  @Override
  public void reportWrites(int type, long[] entities, Column old, Column now, IntList rows) {
    hooks.addWrites(type, entities, old, now, rows);
  }

  private void begin(long entity) {
    shadows.report(entity, this);
    audience.exits.report(entity, flip, null);
  }

  private void reportGiven(long entity, int type, @Nullable ValueQueue value) {
    ChangeKind kind = entities.has(entity, type) ? ChangeKind.REPLACE : ChangeKind.ADD;
    if (hooks.hears(kind, type)) {
      if (kind == ChangeKind.REPLACE) {
        hooks.keep(type, entities.findColumn(entity, type), entities.row(entity, type));
      }
      queue(kind, type, entity, 0, value, value == null ? 0 : value.head());
    }
    if (value == null) {
      return;
    }
    if (kind == ChangeKind.REPLACE) {
      shadows.expose(type, entity);
    } else {
      shadows.admit(type, entity, value);
    }
    if (indexes.cover(type)) {
      indexes.put(type, entity, value, value.head());
    }
  }

  /** Reports the addition or the removal of components that an entity has, wherever they lie. */
  private void reportHeld(ChangeKind kind, long entity, int[] types) {
    for (int type : types) {
      if (hooks.hears(kind, type)) {
        queue(kind, type, entity, 0, entities.findColumn(entity, type), entities.row(entity, type));
      }
      if (kind == ChangeKind.ADD) {
        reportKeys(entity, type);
      } else if (indexes.cover(type)) {
        indexes.remove(type, entity);
      }
    }
  }

  private void queue(
      ChangeKind kind, int type, long entity, long target, @Nullable Column values, int row) {
    hooks.add(HookQueue.channel(kind, type), entity, target, hooks.keep(type, values, row));
  }
}
