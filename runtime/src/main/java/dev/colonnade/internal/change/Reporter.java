package dev.colonnade.internal.change;

import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.column.ValueQueue;
import dev.colonnade.spi.Layout;
import org.jspecify.annotations.Nullable;

/** Tells the hook log about components, where a hook listens. */
final class Reporter {
  private final Entities storage;
  private final HookQueue hooks;

  Reporter(Entities storage, HookQueue hooks) {
    this.storage = storage;
    this.hooks = hooks;
  }

  boolean isListening() {
    return hooks.isListening();
  }

  /** Logs an add that is about to be made, whose value is at a row of its queue, if it has one. */
  void adding(long entity, int type, @Nullable ValueQueue value, int row) {
    if (!hooks.isListening()) {
      return;
    }
    ChangeKind event = storage.has(entity, type) ? ChangeKind.REPLACE : ChangeKind.ADD;
    if (hooks.hears(type, event)) {
      if (event == ChangeKind.REPLACE) {
        hooks.logOld(type, storage.columns(entity, type), storage.row(entity, type));
      }
      hooks.log(type, event, entity, 0, value == null ? null : value.columns(), row);
    }
  }

  /** Logs the removal of a component that the entity still has. */
  void removing(long entity, int type) {
    logCurrent(entity, type, ChangeKind.REMOVE);
  }

  /** Logs the components of an entity that has been spawned with its values. */
  void spawned(long entity, int bundle) {
    for (int type : storage.catalog().bundleTypes(bundle)) {
      logCurrent(entity, type, ChangeKind.ADD);
    }
  }

  /** Logs the components of an entity that is about to be destroyed. */
  void destroying(long entity) {
    if (hooks.isListening()) {
      for (int type : storage.shape(entity).archetype().types()) {
        if (!storage.catalog().is(type, Layout.RELATION)) {
          removing(entity, type);
        }
      }
    }
  }

  /** Logs a change whose value is at an address, or has no fields. */
  void component(long entity, int type, ChangeKind event, @Nullable Object columns, int row) {
    if (hooks.hears(type, event)) {
      hooks.log(type, event, entity, 0, columns, row);
    }
  }

  private void logCurrent(long entity, int type, ChangeKind event) {
    if (hooks.hears(type, event)) {
      hooks.log(type, event, entity, 0, storage.columns(entity, type), storage.row(entity, type));
    }
  }
}
