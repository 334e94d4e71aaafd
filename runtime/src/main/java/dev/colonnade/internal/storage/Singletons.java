package dev.colonnade.internal.storage;

import dev.colonnade.Time;
import dev.colonnade.internal.storage.column.Catalog;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.Layout;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The values that a world has one of: its singletons and its time. */
public final class Singletons {
  private final @Nullable Column[] byType;
  private final int[] types;
  private Time time = new Time(0, 0, 0);

  public Singletons(Catalog catalog) {
    byType = new Column[catalog.typeCount()];
    IntList found = new IntList();
    for (int type = 0; type < byType.length; type++) {
      if (catalog.is(type, Layout.SINGLETON)) {
        byType[type] = Column.ofDefaults(catalog.layout(type));
        found.add(type);
      }
    }
    types = Arrays.copyOf(found.array(), found.size());
  }

  public int[] types() {
    return types;
  }

  /** {@return the column that holds a singleton in row 0} */
  public Column column(int type) {
    return Objects.requireNonNull(byType[type]);
  }

  public Time time() {
    return time;
  }

  public void setTime(Time time) {
    this.time = time;
  }

  public void copyFrom(Singletons other) {
    for (int type : types) {
      column(type).copy(other.column(type), 0, 0, 1);
    }
    time = other.time;
  }
}
