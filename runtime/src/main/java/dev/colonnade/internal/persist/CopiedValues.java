package dev.colonnade.internal.persist;

import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.Singletons;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.storage.column.Column;
import org.jspecify.annotations.Nullable;

/** A checkpoint's components and singletons, which its images fill and tools read in place. */
public final class CopiedValues {
  /** Where a component lies. A tag has no column. */
  public record Address(@Nullable Column column, int row) {}

  final Singletons singletons;
  final EntityIndex index = new EntityIndex();
  final TableCopies tables;

  CopiedValues(WorldData data) {
    singletons = new Singletons(data.catalog);
    tables = new TableCopies(data.tables);
  }

  /** {@return where any handle's component lies, or null if it was dead or lacked that} */
  public @Nullable Address find(long entity, int type) {
    int place = index.place(entity);
    return place == 0 ? null : tables.find(place, index.row(entity), type);
  }

  /** {@return the column that holds a singleton in row 0} */
  public Column singleton(int type) {
    return singletons.column(type);
  }
}
