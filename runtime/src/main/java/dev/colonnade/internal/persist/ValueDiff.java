package dev.colonnade.internal.persist;

import dev.colonnade.Difference;
import dev.colonnade.internal.persist.format.CodecBytes;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.storage.column.StoredValues;
import dev.colonnade.spi.Field;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Compares two values of a type, field by field. */
final class ValueDiff {
  private final CodecBytes codecs = new CodecBytes();

  @Nullable Difference compare(Place place, Column here, int row, Column there, int thereRow)
      throws IOException {
    List<Field> fields = here.layout.columns();
    for (int i = 0; i < fields.size(); i++) {
      Field field = fields.get(i);
      if (!field.isTransient()
          && !Objects.equals(
              codecs.identity(field, here.array(i), row),
              codecs.identity(field, there.array(i), thereRow))) {
        return place
            .in(here.layout)
            .in(field)
            .differs(
                "",
                StoredValues.element(field, here.array(i), row),
                StoredValues.element(field, there.array(i), thereRow));
      }
    }
    return null;
  }
}
