package dev.colonnade.internal.storage;

import dev.colonnade.internal.storage.column.Column;

/** One value of a shared component, which all tables that have it point to. Never written. */
public final class SharedValue {
  /** The column that holds the value in row 0. */
  public final Column column;

  /** A number that is greater for values that came into use later. */
  public final long serial;

  final SharedValues.Key key;
  int tableCount;

  SharedValue(Column column, long serial, SharedValues.Key key) {
    this.column = column;
    this.serial = serial;
    this.key = key;
  }
}
