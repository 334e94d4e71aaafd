package dev.colonnade.internal.persist.load;

import dev.colonnade.Codec;
import dev.colonnade.FieldKind;
import dev.colonnade.internal.persist.format.CodecBytes;
import dev.colonnade.internal.persist.format.SavedField;
import dev.colonnade.internal.persist.format.SavedType;
import dev.colonnade.internal.storage.column.FieldArrays;
import dev.colonnade.spi.Field;
import java.io.IOException;

/** Turns the arrays of a saved field into those of the field that it is today. */
final class FieldMatch {
  private static final int GONE = -1;

  private final String name;
  private final int source;
  private final SavedField saved;
  private final Field field;
  private final int[] ordinals;
  private final Losses losses;

  FieldMatch(SavedType type, int source, Field field, Losses losses) {
    this.source = source;
    this.field = field;
    this.losses = losses;
    saved = type.fields.get(source);
    name = type.name + "." + saved.name();
    ordinals = saved.constants().stream().mapToInt(this::ordinalOf).toArray();
  }

  /** {@return whether a field can take every value of a saved one, enum constants aside} */
  static boolean fits(SavedField saved, Field field) {
    if (saved.kind() == FieldKind.REFERENCE) {
      return field.codec() != null;
    }
    return saved.kind() == SavedField.kindOf(field) || Numbers.widens(saved.kind(), field.kind());
  }

  /** {@return the field's array, which is the saved one itself wherever that is possible} */
  Object convert(SavedRows rows) throws IOException {
    Object array = rows.arrays().get(source);
    Codec<?> codec = field.codec();
    if (codec != null) {
      return decode(codec, (byte[][]) array);
    }
    if (saved.kind() == FieldKind.ENUM && !saved.constants().equals(field.constants())) {
      return renumber((int[]) array);
    }
    if (saved.kind() == field.kind()) {
      return array;
    }
    Object wider = field.newArray(rows.count());
    for (int row = 0; row < rows.count(); row++) {
      FieldArrays.set(field.kind(), wider, row, Numbers.get(saved.kind(), array, row));
    }
    return wider;
  }

  private int ordinalOf(String constant) {
    int ordinal = field.constants().indexOf(constant);
    return ordinal != GONE
        ? ordinal
        : field.constants().indexOf(field.formerConstants().getOrDefault(constant, constant));
  }

  private int[] renumber(int[] values) {
    int[] renumbered = new int[values.length];
    for (int row = 0; row < values.length; row++) {
      renumbered[row] = ordinals[values[row]];
      if (renumbered[row] == GONE) {
        losses.add(
            name + "." + saved.constants().get(values[row]), "the enum has no such constant");
        ordinals[values[row]] = field.defaultValue() instanceof Integer ordinal ? ordinal : 0;
        renumbered[row] = ordinals[values[row]];
      }
    }
    return renumbered;
  }

  private Object decode(Codec<?> codec, byte[][] encoded) throws IOException {
    Object[] values = (Object[]) field.newArray(encoded.length);
    try {
      for (int row = 0; row < values.length; row++) {
        if (encoded[row] != null) {
          values[row] = CodecBytes.decode(codec, encoded[row]);
        }
      }
    } catch (IOException | RuntimeException failure) {
      throw new IOException(
          String.format(
              "The codec of %s cannot read what the save holds (%s). A codec must go on reading"
                  + " what its earlier versions wrote.",
              name, failure),
          failure);
    }
    return values;
  }
}
