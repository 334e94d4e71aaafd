package dev.colonnade.internal.storage.column;

import dev.colonnade.Entity;
import dev.colonnade.spi.Field;
import dev.colonnade.spi.Layout;
import dev.colonnade.spi.Spi;
import java.util.ArrayList;
import java.util.List;

/** Writes a stored value as text. A field's setter can store what the constructor would not. */
public final class StoredValues {
  private StoredValues() {}

  /** {@return the record's own text if it holds just what is stored, or else {@link #fields}} */
  public static String text(Layout<?> layout, Object columns, int row) {
    return isRebuiltExactly(layout, columns, row)
        ? Spi.describe(layout.name(), () -> layout.read(columns, row))
        : fields(layout, columns, row);
  }

  /** {@return the columns' values, without calling the record's constructor} */
  public static String fields(Layout<?> layout, Object columns, int row) {
    Column stored = Column.ofOne(layout, columns, row);
    List<String> fields = new ArrayList<>();
    for (int i = 0; i < layout.columns().size(); i++) {
      Field field = layout.columns().get(i);
      Object array = stored.array(i);
      fields.add(field.name() + "=" + Spi.describe("?", () -> element(field, array, 0)));
    }
    return layout.name() + fields;
  }

  /** {@return one field of a row} */
  public static String element(Field field, Object array, int row) {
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
      case ENTITY -> new Entity(bits).toString();
      default ->
          bits >= 0 && bits < constants.size() ? constants.get((int) bits) : String.valueOf(bits);
    };
  }

  private static <T> boolean isRebuiltExactly(Layout<T> layout, Object columns, int row) {
    Column stored = Column.ofOne(layout, columns, row);
    Column rebuilt = Column.ofOne(layout, columns, row);
    try {
      layout.write(rebuilt.columns(), 0, layout.read(columns, row));
      return rebuilt.isEqual(0, stored, 0);
    } catch (RuntimeException refused) {
      return false;
    }
  }
}
