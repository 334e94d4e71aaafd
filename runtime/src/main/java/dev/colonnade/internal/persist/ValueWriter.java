package dev.colonnade.internal.persist;

import dev.colonnade.Codec;
import dev.colonnade.FieldKind;
import dev.colonnade.internal.persist.format.CodecBytes;
import dev.colonnade.internal.persist.format.Encoder;
import dev.colonnade.internal.persist.format.SavedField;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.spi.Field;
import dev.colonnade.spi.Layout;
import java.io.IOException;

/** Writes the elements of any saved field. */
final class ValueWriter {
  private final CodecBytes codecs = new CodecBytes();

  /** Throws if a type has a field that is neither transient nor can be written. */
  static void requireSaveable(Layout<?> layout) {
    for (Field field : layout.columns()) {
      if (field.kind() == FieldKind.REFERENCE && field.codec() == null && !field.isTransient()) {
        throw new IllegalStateException(
            String.format(
                "%s.%s is a reference, which saves and checksums cannot read. Give the field a"
                    + " codec with @SaveWith, or mark it or its record @Transient.",
                layout.name(), field.name()));
      }
    }
  }

  /** Writes adjacent rows of one field, unless it is transient. */
  void write(Column column, int index, int from, int count, Encoder out) throws IOException {
    Field field = column.layout.columns().get(index);
    if (field.isTransient()) {
      return;
    }
    Object array = column.array(index);
    if (array instanceof Object[] references) {
      Codec<?> codec = field.codec();
      for (int row = from; row < from + count; row++) {
        if (codec == null) {
          out.writeString((String) references[row]);
        } else {
          codecs.write(codec, references[row], out);
        }
      }
      return;
    }
    // A batch hands out the ordinals, and a wrong one would make a save that cannot be loaded.
    if (field.kind() == FieldKind.ENUM
        && !SavedField.areOrdinals((int[]) array, from, count, field.constants().size())) {
      throw new IllegalStateException(
          String.format(
              "%s.%s holds a number that is no constant's ordinal. Write only ordinals to its"
                  + " array.",
              column.layout.name(), field.name()));
    }
    out.writeArray(field.kind(), array, from, count);
  }
}
