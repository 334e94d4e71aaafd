package dev.colonnade.internal.change;

import dev.colonnade.internal.storage.Edges;
import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.Relations;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.Tables;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.ValueQueue;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.internal.util.LongList;
import java.util.Arrays;

/**
 * The one place that is told of changes. Spawns, new edges and loads are reported once their values
 * are in place, and other changes just before they are made. A type that no hook hears costs
 * nothing for each row.
 */
public final class Reporter {
  private final Tables tables;
  private final Entities entities;
  private final Relations relations;
  private final HookQueue hooks;

  Reporter(WorldData data, HookQueue hooks) {
    this.hooks = hooks;
    tables = data.tables;
    entities = data.entities;
    relations = data.relations;
  }

  /** {@return whether any change at all may need reporting} */
  boolean isListening() {
    return hooks.isListening();
  }

  /** {@return whether a change to any of some types needs reporting} */
  boolean hears(ChangeKind kind, int[] types) {
    if (hooks.isListening()) {
      for (int type : types) {
        if (hooks.hears(kind, type)) {
          return true;
        }
      }
    }
    return false;
  }

  /** {@return whether destroying every entity of a settled world would need reporting} */
  public boolean hearsClear() {
    return tables.inOrder().stream()
        .filter(table -> table.size() > 0)
        .anyMatch(table -> hears(ChangeKind.REMOVE, table.archetype.types));
  }

  /** {@return whether entities of some types need {@link #reportArrivals}} */
  public boolean hearsArrival(int[] types) {
    return hears(ChangeKind.ADD, types);
  }

  /** Reports components of adjacent rows that have not changed shape, a row at a time. */
  void reportRows(ChangeKind kind, int[] types, Table table, int from, int to) {
    if (hears(kind, types)) {
      for (int row = from; row < to; row++) {
        for (int type : types) {
          if (hooks.hears(kind, type)) {
            long entity = table.entities()[row];
            hooks.add(kind, type, entity, 0, table.columns(type, row), table.valueRow(type, row));
          }
        }
      }
    }
  }

  /** Reports components of one entity, wherever their values lie. */
  void reportEntity(ChangeKind kind, int[] types, long entity) {
    if (hooks.isListening()) {
      for (int type : types) {
        if (hooks.hears(kind, type)) {
          hooks.add(
              kind, type, entity, 0, entities.columns(entity, type), entities.row(entity, type));
        }
      }
    }
  }

  void reportEdge(ChangeKind kind, Edges edges, int edge) {
    if (hooks.hears(kind, edges.type)) {
      Object columns = edges.payload.columns();
      hooks.add(kind, edges.type, edges.source(edge), edges.target(edge), columns, edge);
    }
  }

  /**
   * Reports a value that is about to be given to a component or, with a target, to an edge that is
   * already there.
   */
  void reportIncoming(int type, long entity, long target, ValueQueues values) {
    if (!hooks.isListening()) {
      return;
    }
    ChangeKind kind = entities.has(entity, type) ? ChangeKind.REPLACE : ChangeKind.ADD;
    if (hooks.hears(kind, type)) {
      if (target != 0) {
        Edges edges = relations.of(type);
        hooks.keep(type, edges.payload.columns(), edges.find(entity, target));
      } else if (kind == ChangeKind.REPLACE) {
        hooks.keep(type, entities.columns(entity, type), entities.row(entity, type));
      }
      ValueQueue value = values.find(type);
      Object columns = value == null ? null : value.columns();
      hooks.add(kind, type, entity, target, columns, value == null ? 0 : value.head());
    }
  }

  /** Reports the components of an entity that is about to be destroyed. */
  void reportLoss(long entity) {
    if (hooks.isListening()) {
      reportEntity(ChangeKind.REMOVE, entities.shape(entity).archetype.components, entity);
    }
  }

  /** Reports entities that came from a save, by handle: components, and then outgoing edges. */
  public void reportArrivals(LongList handles) {
    Arrays.sort(handles.array(), 0, handles.size());
    for (int i = 0; i < handles.size(); i++) {
      long entity = handles.get(i);
      reportEntity(ChangeKind.ADD, entities.shape(entity).archetype.components, entity);
      for (Edges edges : relations.all) {
        int edge = hooks.hears(ChangeKind.ADD, edges.type) ? edges.first(entity, Edges.OUT) : 0;
        for (; edge != 0; edge = edges.after(edge, Edges.OUT)) {
          reportEdge(ChangeKind.ADD, edges, edge);
        }
      }
    }
  }

  /** Makes room to report a kind of change to some types of many entities. */
  void reserve(ChangeKind kind, int[] types, int count) {
    long changes = 0;
    for (int type : types) {
      if (hooks.hears(kind, type)) {
        changes += count;
        hooks.reserve(
            (int) Math.min(changes, Handles.MAX_SLOTS),
            type,
            kind == ChangeKind.REPLACE ? 2 * count : count);
      }
    }
  }

  /** Gives back what {@link #reserve} has taken. */
  void unreserve(int[] types) {
    hooks.unreserve(types);
  }
}
