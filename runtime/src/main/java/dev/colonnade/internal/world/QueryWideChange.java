package dev.colonnade.internal.world;

import dev.colonnade.EntityQuery;
import dev.colonnade.internal.change.QueryChanges;
import dev.colonnade.internal.query.Matcher;
import dev.colonnade.internal.storage.column.ValueQueues;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The sync point of a query-wide change on the world. One serves all, to make no garbage. */
final class QueryWideChange {
  private final SyncPoints syncPoints;
  private final Runnable adding;
  private final Runnable removing;
  private final Runnable destroying;
  private @Nullable Matcher matcher;
  private int type;

  QueryWideChange(SyncPoints syncPoints, ValueQueues arguments) {
    this.syncPoints = syncPoints;
    QueryChanges changes = syncPoints.changes.queries;
    adding =
        () -> {
          try {
            changes.add(takeMatcher(), type, arguments);
          } finally {
            arguments.releaseSlot(type);
          }
        };
    removing = () -> changes.remove(takeMatcher(), type);
    destroying = () -> changes.destroy(takeMatcher());
  }

  void add(EntityQuery query, int type) {
    sync(adding, query, type);
  }

  void remove(EntityQuery query, int type) {
    sync(removing, query, type);
  }

  void destroy(EntityQuery query) {
    sync(destroying, query, 0);
  }

  private void sync(Runnable work, EntityQuery query, int type) {
    String call = "A query-wide change on the world";
    Matcher matching = Matcher.of(query, syncPoints.data);
    boolean outermost = syncPoints.gate.enter(call);
    try {
      matcher = matching;
      this.type = type;
      syncPoints.sync(call, work);
    } finally {
      if (outermost) {
        syncPoints.gate.holder = null;
      }
    }
  }

  private Matcher takeMatcher() {
    Matcher taken = Objects.requireNonNull(matcher);
    matcher = null;
    return taken;
  }
}
