package dev.colonnade.internal.persist.format;

import dev.colonnade.FieldKind;
import java.io.IOException;

/** Values of one saved type, as an array for each saved field. */
public final class SavedRows {
  private final SavedType type;
  private final int count;
  private final Object[] arrays;

  private SavedRows(SavedType type, int count, Object[] arrays) {
    this.type = type;
    this.count = count;
    this.arrays = arrays;
  }

  static SavedRows read(Decoder in, SavedType type, int count) throws IOException {
    Object[] arrays = new Object[type.fields().size()];
    for (int i = 0; i < arrays.length; i++) {
      SavedField field = type.fields().get(i);
      arrays[i] = in.readArray(field.kind(), count);
      if (field.kind() == FieldKind.ENUM
          && !SavedField.areOrdinals((int[]) arrays[i], 0, count, field.constants().size())) {
        throw Format.damaged(type.name() + "." + field.name() + " holds an unlisted constant");
      }
    }
    return new SavedRows(type, count, arrays);
  }

  public SavedType type() {
    return type;
  }

  public int count() {
    return count;
  }

  /** {@return a field's array, as {@link Decoder#readArray} gives it} */
  public Object array(int field) {
    return arrays[field];
  }
}
