package dev.colonnade.internal.persist.load;

import dev.colonnade.FieldKind;
import dev.colonnade.internal.persist.format.Decoder;
import dev.colonnade.internal.persist.format.Format;
import dev.colonnade.internal.persist.format.SavedField;
import dev.colonnade.internal.persist.format.SavedType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Values of one saved type.
 *
 * @param type the type
 * @param count how many there are
 * @param arrays for each saved field, its array as {@link Decoder#readArray} gives it
 */
record SavedRows(SavedType type, int count, List<Object> arrays) {
  static SavedRows read(Decoder in, SavedType type, int count) throws IOException {
    List<Object> arrays = new ArrayList<>();
    for (SavedField field : type.fields) {
      Object array = in.readArray(field.kind(), count);
      if (field.kind() == FieldKind.ENUM
          && !SavedField.areOrdinals((int[]) array, 0, count, field.constants().size())) {
        throw Format.damaged(type.name + "." + field.name() + " holds an unlisted constant");
      }
      arrays.add(array);
    }
    return new SavedRows(type, count, arrays);
  }
}
