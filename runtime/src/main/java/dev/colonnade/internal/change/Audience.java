package dev.colonnade.internal.change;

import dev.colonnade.internal.index.KeyIndexes;
import dev.colonnade.internal.shadow.Shadows;
import dev.colonnade.internal.storage.Archetype;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.WorldData;
import org.jspecify.annotations.Nullable;

/**
 * All that hears of a world's changes. A bulk change asks here, once for each table, whether it has
 * to tell the {@link Reporter}, so that what nobody hears costs nothing for each row. Whatever the
 * answer, it must tell of the entities that have exposed values.
 */
public final class Audience {
  public final HookQueue hooks;
  public final QueryHooks entries;
  public final QueryHooks exits;
  public final KeyIndexes indexes;
  public final Shadows shadows;

  final Reservation reservation;

  private final WorldData data;

  Audience(WorldData data) {
    this.data = data;
    hooks = new HookQueue(data);
    entries = new QueryHooks(data, hooks, true);
    exits = new QueryHooks(data, hooks, false);
    indexes = data.spare.track(new KeyIndexes(data));
    shadows = data.spare.track(new Shadows(data));
    reservation = new Reservation(data, this);
  }

  /** {@return whether a sync point that changes nothing may have something for hooks} */
  public boolean isWaiting() {
    return hooks.hasUndelivered() || shadows.mayDiffer();
  }

  /** {@return whether destroying every entity of a settled world would need reporting} */
  public boolean hearsClear() {
    return data.tables.inOrder().stream()
        .filter(table -> table.size() > 0)
        .anyMatch(table -> hearsDestroy(table) || hears(ChangeKind.REMOVE, table.archetype.types));
  }

  /** {@return whether new entities of an archetype need reporting} */
  boolean hearsArrival(Archetype archetype) {
    return isPresent() && (hears(ChangeKind.ADD, archetype.types) || entries.admit(archetype));
  }

  /** {@return whether any change at all may need reporting} */
  boolean isPresent() {
    return hooks.isListening() || indexes.any();
  }

  /** {@return whether a change may be heard by others than those who hear its own type} */
  boolean followsEntities() {
    return hooks.isListening() && (shadows.watchesComponents() || entries.any() || exits.any());
  }

  /** {@return whether the destroy of a table's entities, edges aside, needs reporting} */
  boolean hearsDestroy(Table table) {
    return isPresent()
        && (hears(ChangeKind.REMOVE, table.archetype.components) || exits.admit(table.archetype));
  }

  /**
   * {@return whether a change to a component needs reporting, between two archetypes or, for null,
   * any}
   */
  boolean hears(ChangeKind kind, int type, @Nullable Archetype from, @Nullable Archetype to) {
    if (!isPresent()) {
      return false;
    }
    boolean followed =
        kind == ChangeKind.REPLACE
            ? shadows.watches(type)
            : entries.dependOn(type, to) || exits.dependOn(type, from);
    return followed || hears(kind, type);
  }

  /** Forgets what an Error interrupted, and what hooks have yet to hear, in a world left empty. */
  void wipe() {
    hooks.clear();
    shadows.trim();
    indexes.trim();
  }

  private boolean hears(ChangeKind kind, int[] types) {
    for (int type : types) {
      if (hears(kind, type)) {
        return true;
      }
    }
    return false;
  }

  private boolean hears(ChangeKind kind, int type) {
    return hooks.hears(kind, type) || indexes.cover(type);
  }
}
