package dev.colonnade.internal.persist;

import dev.colonnade.Difference;
import dev.colonnade.internal.persist.format.CodecBytes;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.storage.column.FieldArrays;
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
            .differs("", show(field, here.array(i), row), show(field, there.array(i), thereRow));
      }
    }
    return null;
  }

  private static String show(Field field, Object array, int row) {
    if (array instanceof Object[] references) {
      return String.valueOf(references[row]);
    }
    long bits = FieldArrays.bits(field.kind(), array, row);
    List<String> constants = field.constants();
    return switch (field.kind()) {
      case BOOLEAN -> String.valueOf(bits != 0);
      case CHAR -> "'" + (char) bits + "'";
      case FLOAT -> String.valueOf(((float[]) array)[row]);
      case DOUBLE -> String.valueOf(((double[]) array)[row]);
      case ENTITY -> Handles.text(bits);
      default ->
          bits >= 0 && bits < constants.size() ? constants.get((int) bits) : String.valueOf(bits);
    };
  }
}
