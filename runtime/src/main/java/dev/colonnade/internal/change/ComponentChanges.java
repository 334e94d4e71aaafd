package dev.colonnade.internal.change;

import dev.colonnade.internal.column.ValueQueue;
import dev.colonnade.internal.column.Values;
import dev.colonnade.internal.storage.Storage;
import dev.colonnade.internal.table.Table;
import dev.colonnade.internal.table.Tables;

/** Adds and removes one living entity's components. */
public final class ComponentChanges {
  private final Storage storage;
  private final Tables tables;
  private final ChangeLog log;

  ComponentChanges(Storage storage, ChangeLog log) {
    this.storage = storage;
    this.log = log;
    tables = storage.tables();
  }

  public void add(long entity, int type, Values values) {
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

  public void addBundle(long entity, int bundle, Values values) {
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
