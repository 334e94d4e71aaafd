package dev.colonnade.internal.persist.load;

import dev.colonnade.SavedValue;
import dev.colonnade.internal.persist.load.LoadRules.Migration;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.spi.Layout;
import java.io.IOException;
import java.util.Objects;
import java.util.function.IntFunction;

/** One way for the values of a saved type into a type of the schema. */
sealed interface Route {
  /** {@return the id of the type that the values become} */
  int type();

  /** The values go field by field. */
  record Matched(int type, TypeMatch match) implements Route {}

  /** The values go through a user's function. */
  record Migrated(int type, Layout<?> layout, Migration migration) implements Route {
    Column convert(int count, IntFunction<SavedValue> values) throws IOException {
      Column column = new Column(layout, count);
      try {
        for (int row = 0; row < count; row++) {
          Record value = migration.conversion().apply(values.apply(row));
          column.write(row, Objects.requireNonNull(value, "It returned null."));
        }
      } catch (RuntimeException failure) {
        throw new IOException(
            String.format(
                "The migration of %s to %s failed: %s",
                migration.savedName(), layout.name(), failure),
            failure);
      }
      return column;
    }
  }
}
