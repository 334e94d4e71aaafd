package dev.colonnade.internal.change;

import dev.colonnade.internal.query.Matcher;
import dev.colonnade.internal.storage.Allocator;
import dev.colonnade.internal.storage.Edges;
import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.Relations;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.util.LongList;
import dev.colonnade.spi.Layout;

/** Destroys living entities. Their slots are reused only after the next sync point. */
public final class Destroyer {
  private final Entities storage;
  private final Relations relations;
  private final EdgeChanges edgeChanges;
  private final Reporter log;
  private final LongList destroyed = new LongList();
  private final LongList cascade = new LongList();

  Destroyer(Entities storage, Relations relations, EdgeChanges edgeChanges, Reporter log) {
    this.storage = storage;
    this.relations = relations;
    this.edgeChanges = edgeChanges;
    this.log = log;
  }

  public void destroy(long entity) {
    if (relations.touch(entity)) {
      destroyWithEdges(entity);
    } else {
      log.destroying(entity);
      remove(entity);
    }
  }

  /** {@return whether any match has an edge, so that they must be destroyed one by one} */
  boolean findsEdges(Matcher matcher) {
    boolean found = false;
    if (relations.hasEdges()) {
      matcher.collect(cascade);
      for (int i = 0; i < cascade.size() && !found; i++) {
        found = relations.touch(cascade.get(i));
      }
      cascade.clear();
    }
    return found;
  }

  /** {@return whether destroying can neither cut an edge nor reach a hook} */
  boolean isUnobserved() {
    return !relations.hasEdges() && !log.isListening();
  }

  boolean hasEdges(long entity) {
    return relations.touch(entity);
  }

  /** Notes entities that the caller has removed itself. */
  void releaseLater(long[] entities, int from, int count) {
    destroyed.addAll(entities, from, count);
  }

  /** Destroys an entity that has no edges, and whose components have been logged. */
  void remove(long entity) {
    storage.destroy(entity);
    destroyed.add(entity);
  }

  /** Is {@link #remove} for a whole settled table. */
  void removeAll(Table table) {
    long[] entities = table.entities();
    EntityIndex index = storage.index();
    for (int row = 0; row < table.size(); row++) {
      index.remove(entities[row]);
    }
    releaseLater(entities, 0, table.size());
    table.truncate(0);
    storage.tables().shrank(table);
  }

  void releaseSlots(Allocator allocator) {
    if (destroyed.size() > 0) {
      allocator.release(destroyed.array(), 0, destroyed.size());
      destroyed.clear();
    }
  }

  void trim() {
    destroyed.trim();
    cascade.trim();
  }

  private void destroyWithEdges(long root) {
    cascade.add(root);
    for (int i = 0; i < cascade.size(); i++) {
      long entity = cascade.get(i);
      if (storage.isAlive(entity)) {
        log.destroying(entity);
        for (Edges edges : relations.all()) {
          cutEdges(edges, entity);
        }
        remove(entity);
      }
    }
    cascade.clear();
  }

  private void cutEdges(Edges edges, long entity) {
    for (int edge; (edge = edges.first(entity, Edges.OUT)) != 0; ) {
      edgeChanges.cut(edges, edge);
    }
    for (int edge; (edge = edges.first(entity, Edges.IN)) != 0; ) {
      if (edges.payload().layout().is(Layout.CASCADE)) {
        edgeChanges.cut(edges, edge);
        cascade.add(edges.source(edge));
      } else {
        edgeChanges.remove(edges, edge);
      }
    }
  }
}
