package dev.colonnade.internal.storage;

import dev.colonnade.Time;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.spi.Layout;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The values that a world has one of: its singletons and its time. */
public final class Singletons {
  public final int[] types;
  public Time time = new Time(0, 0, 0);
  private final @Nullable Column[] byType;

  public Singletons(Catalog catalog) {
    types = catalog.typesWith(Layout.SINGLETON);
    byType = new Column[catalog.typeCount()];
    for (int type : types) {
      byType[type] = Column.ofDefaults(catalog.layout(type));
    }
  }

  /** {@return the column that holds a singleton in row 0} */
  public Column column(int type) {
    return Objects.requireNonNull(byType[type]);
  }

  public long bytes() {
    long bytes = (long) Integer.BYTES * (types.length + byType.length);
    for (int type : types) {
      bytes += column(type).footprint();
    }
    return bytes;
  }

  public void copyFrom(Singletons other) {
    for (int type : types) {
      column(type).copy(other.column(type), 0, 0, 1);
    }
    time = other.time;
  }
}
