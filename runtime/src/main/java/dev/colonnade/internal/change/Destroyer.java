package dev.colonnade.internal.change;

import dev.colonnade.internal.storage.Edges;
import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.util.LongList;
import dev.colonnade.spi.Layout;

/** Destroys living entities. Their slots are reused only after the next sync point. */
public final class Destroyer {
  /** The entities whose slots have yet to be released. */
  final LongList destroyed;

  private final WorldData data;
  private final EntityChanges single;
  private final Reporter reporter;
  private final LongList cascade;

  Destroyer(WorldData data, EntityChanges single, Reporter reporter) {
    this.data = data;
    this.single = single;
    this.reporter = reporter;
    destroyed = data.spare.longs();
    cascade = data.spare.longs();
  }

  public void destroy(long entity) {
    if (data.relations.touch(entity)) {
      destroyWithEdges(entity);
    } else {
      reporter.reportLoss(entity);
      remove(entity);
    }
  }

  /** Destroys an entity that has no edges, and whose components have been reported. */
  void remove(long entity) {
    data.entities.destroy(entity);
    destroyed.add(entity);
  }

  /** Is {@link #remove} for a whole settled table. */
  void removeAll(Table table) {
    long[] entities = table.entities();
    EntityIndex index = data.index;
    for (int row = 0; row < table.size(); row++) {
      index.remove(entities[row]);
    }
    destroyed.addAll(entities, 0, table.size());
    table.truncate(0);
    data.tables.shrank(table);
  }

  void releaseSlots() {
    if (destroyed.size() > 0) {
      data.allocator.release(destroyed.array(), 0, destroyed.size());
      destroyed.clear();
    }
  }

  private void destroyWithEdges(long root) {
    cascade.add(root);
    for (int i = 0; i < cascade.size(); i++) {
      long entity = cascade.get(i);
      if (data.entities.isAlive(entity)) {
        reporter.reportLoss(entity);
        for (Edges edges : data.relations.all) {
          cutEdges(edges, entity);
        }
        remove(entity);
      }
    }
    cascade.clear();
  }

  private void cutEdges(Edges edges, long entity) {
    for (int edge; (edge = edges.first(entity, Edges.OUT)) != 0; ) {
      single.cut(edges, edge);
    }
    for (int edge; (edge = edges.first(entity, Edges.IN)) != 0; ) {
      if (edges.payload.layout.is(Layout.CASCADE)) {
        single.cut(edges, edge);
        cascade.add(edges.source(edge));
      } else {
        single.removeEdge(edges, edge);
      }
    }
  }
}
