package dev.colonnade.spi;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One row of a layout, apart from any world, that holds made-up values. */
final class SampleRow {
  private final List<Field> fields;
  private final Object[] arrays;
  private final Object columns;

  SampleRow(Layout<?> layout) {
    fields = layout.columns();
    arrays = new Object[fields.size() + (layout.is(Layout.RELATION) ? 1 : 0)];
    for (int i = 0; i < arrays.length; i++) {
      arrays[i] = i < fields.size() ? fields.get(i).newArray(1) : new long[1];
    }
    columns = layout.newColumns();
    layout.bind(columns, arrays);
  }

  Object columns() {
    return columns;
  }

  /**
   * Gives each column a small value of its own. Numbers fall if the pattern has bit 0, and are
   * fractions if it has bit 1. A boolean or enum takes bit {@code pattern} of its column's number.
   */
  void fill(int pattern) {
    for (int i = 0; i < fields.size(); i++) {
      int number = (pattern & 1) == 0 ? i + 1 : fields.size() - i;
      float real = (pattern & 2) == 0 ? number : number / (fields.size() + 1.5f);
      int bit = (i >> pattern) & 1;
      Object array = arrays[i];
      switch (fields.get(i).kind()) {
        case BOOLEAN -> ((boolean[]) array)[0] = bit == 1;
        case BYTE -> ((byte[]) array)[0] = (byte) number;
        case SHORT -> ((short[]) array)[0] = (short) number;
        case CHAR -> ((char[]) array)[0] = (char) ('a' + number);
        case INT -> ((int[]) array)[0] = number;
        case LONG, ENTITY -> ((long[]) array)[0] = number;
        case FLOAT -> ((float[]) array)[0] = real;
        case DOUBLE -> ((double[]) array)[0] = real;
        case ENUM -> ((int[]) array)[0] = Math.min(bit, fields.get(i).constants().size() - 1);
        case STRING -> ((String[]) array)[0] = Integer.toString(number);
        case REFERENCE -> {} // No value of an unknown class can be made, so it stays null.
      }
    }
  }

  /** The row's elements, boxed. */
  @Nullable Object[] values() {
    @Nullable Object[] values = new Object[fields.size()];
    for (int i = 0; i < values.length; i++) {
      Object array = arrays[i];
      values[i] =
          switch (fields.get(i).kind()) {
            case BOOLEAN -> ((boolean[]) array)[0];
            case BYTE -> ((byte[]) array)[0];
            case SHORT -> ((short[]) array)[0];
            case CHAR -> ((char[]) array)[0];
            case INT, ENUM -> ((int[]) array)[0];
            case LONG, ENTITY -> ((long[]) array)[0];
            case FLOAT -> ((float[]) array)[0];
            case DOUBLE -> ((double[]) array)[0];
            case STRING -> ((String[]) array)[0];
            case REFERENCE -> null;
          };
    }
    return values;
  }
}
