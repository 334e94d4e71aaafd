package dev.colonnade.internal.change;

import dev.colonnade.Hook;
import dev.colonnade.Subscription;
import dev.colonnade.internal.query.Filter;
import dev.colonnade.internal.query.Flip;
import dev.colonnade.internal.query.Matcher;
import dev.colonnade.internal.storage.Archetype;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.ValueQueues;
import dev.colonnade.spi.RowSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The hooks for entries into queries, or those for exits. None remembers what matches: the filter
 * is asked about both sides of each change.
 */
public final class QueryHooks {
  /** Makes a generated query's independent cursors. */
  public interface Cursors<T> {
    T on(RowSource source, long key);
  }

  private final WorldData data;
  private final HookQueue queue;

  /** Whether these are for entries, and so want a match after the change and none before. */
  private final boolean after;

  private final List<QueryHook<?>> hooks = new ArrayList<>();
  private final Flip nothing = new Flip();

  QueryHooks(WorldData data, HookQueue queue, boolean forEntries) {
    this.data = data;
    this.queue = queue;
    after = forEntries;
  }

  public <T> Subscription subscribe(Matcher matcher, Cursors<T> cursors, Hook<T> hook) {
    data.requireSound();
    Objects.requireNonNull(hook, "The hook is null.");
    QueryHook<T> added = new QueryHook<>(data, queue, matcher, cursors, hook, hooks::remove);
    Subscription subscription = queue.subscribe(added.channel, added);
    hooks.add(added);
    return subscription;
  }

  boolean any() {
    return !hooks.isEmpty();
  }

  /** {@return whether the spawn or the destroy of such an entity may be heard} */
  boolean admit(Archetype archetype) {
    for (int i = 0; i < hooks.size(); i++) {
      if (hooks.get(i).filter.admits(archetype)) {
        return true;
      }
    }
    return false;
  }

  /**
   * {@return whether it may be heard that an entity gains or loses a type} The archetype is its own
   * on the side where it would match, or null for any.
   */
  boolean dependOn(int type, @Nullable Archetype archetype) {
    for (int i = 0; i < hooks.size(); i++) {
      Filter filter = hooks.get(i).filter;
      if (filter.dependsOn(type) && (archetype == null || filter.admits(archetype))) {
        return true;
      }
    }
    return false;
  }

  /** Adds to a reservation what these may hear in an archetype. The type is -1 for a spawn. */
  void expect(Archetype archetype, int changedType, int count, Reservation into) {
    for (int i = 0; i < hooks.size(); i++) {
      QueryHook<?> hook = hooks.get(i);
      if (hook.filter.admits(archetype)
          && (changedType < 0 || hook.filter.dependsOn(changedType))) {
        into.expectRows(hook.types, count);
      }
    }
  }

  /** Reports every query that an entity matches, which is new or is about to be destroyed. */
  void reportAll(long entity) {
    for (int i = 0; i < hooks.size(); i++) {
      QueryHook<?> hook = hooks.get(i);
      if (hook.filter.matches(entity)) {
        hook.report(entity, nothing, after, null);
      }
    }
  }

  /** Reports the queries into or out of which a flip takes an entity. */
  void report(long entity, Flip flip, @Nullable ValueQueues given) {
    for (int i = 0; i < hooks.size(); i++) {
      QueryHook<?> hook = hooks.get(i);
      if (hook.filter.matchesOnly(entity, flip, after)) {
        hook.report(entity, flip, after, given);
      }
    }
  }
}
