package dev.colonnade.internal.change;

import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.Tables;
import dev.colonnade.internal.storage.column.ValueQueue;
import dev.colonnade.internal.storage.column.ValueQueues;

/** Adds and removes one living entity's components. */
public final class EntityChanges {
  private final Entities storage;
  private final Tables tables;
  private final Reporter log;

  EntityChanges(Entities storage, Reporter log) {
    this.storage = storage;
    this.log = log;
    tables = storage.tables();
  }

  public void add(long entity, int type, ValueQueues values) {
    Table before = storage.shape(entity);
    Table after = tables.adding(before, type, values);
    ValueQueue value = values.find(type);
    log.adding(entity, type, value, value == null ? 0 : value.head());
    if (after != before) {
      storage.reshape(entity, after);
      if (!before.has(type)) {
        storage.admit(entity, type);
      }
    }
    if (value != null && after.hasColumn(type)) {
      value
          .layout()
          .copy(
              value.columns(),
              value.head(),
              storage.columns(entity, type),
              storage.row(entity, type));
    }
  }

  public void addBundle(long entity, int bundle, ValueQueues values) {
    int[] types = storage.catalog().bundleTypes(bundle);
    for (int type : types) {
      tables.requireHashable(type, values);
    }
    for (int type : types) {
      add(entity, type, values);
    }
  }

  public void remove(long entity, int type) {
    Table before = storage.shape(entity);
    if (before.has(type)) {
      log.removing(entity, type);
      storage.reshape(entity, tables.toggling(before, type));
    }
  }
}
