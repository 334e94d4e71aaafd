package dev.colonnade.internal.persist.format;

import dev.colonnade.FieldKind;
import dev.colonnade.spi.Field;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A field as a save describes it.
 *
 * @param name its name
 * @param kind how its values are encoded; {@code REFERENCE} stands for a codec's bytes
 * @param constants an enum's constant names, by saved ordinal
 */
public record SavedField(String name, FieldKind kind, List<String> constants) {
  /** {@return how a field of the schema is saved} */
  static SavedField of(Field field) {
    return new SavedField(field.name(), kindOf(field), field.constants());
  }

  /** {@return the kind under which a field of the schema is saved} */
  public static FieldKind kindOf(Field field) {
    return field.codec() == null ? field.kind() : FieldKind.REFERENCE;
  }

  /** {@return whether each of a range of ordinals names one of a number of constants} */
  public static boolean areOrdinals(int[] values, int from, int count, int constants) {
    int outside = 0;
    for (int row = from; row < from + count; row++) {
      outside |= values[row] | (constants - 1 - values[row]);
    }
    return outside >= 0;
  }

  static SavedField read(Decoder in, Names fieldNames) throws IOException {
    String name = fieldNames.read(in);
    FieldKind kind = readKind(in, name);
    List<String> constants = new ArrayList<>();
    if (kind == FieldKind.ENUM) {
      Names constantNames = new Names();
      for (int left = in.readCount("the number of enum constants"); left > 0; left--) {
        constants.add(constantNames.read(in));
      }
    }
    return new SavedField(name, kind, constants);
  }

  void write(Encoder out) throws IOException {
    Names.write(out, name);
    out.writeByte(codeOf(kind));
    if (kind == FieldKind.ENUM) {
      out.writeInt(constants.size());
      for (int i = 0; i < constants.size(); i++) {
        Names.write(out, constants.get(i));
      }
    }
  }

  private static FieldKind readKind(Decoder in, String field) throws IOException {
    int code = in.readByte();
    for (FieldKind kind : FieldKind.values()) {
      if (codeOf(kind) == code) {
        return kind;
      }
    }
    throw Format.damaged("the field " + field + " has the unknown kind " + code);
  }

  private static int codeOf(FieldKind kind) {
    return switch (kind) {
      case BOOLEAN -> 0;
      case BYTE -> 1;
      case SHORT -> 2;
      case CHAR -> 3;
      case INT -> 4;
      case LONG -> 5;
      case FLOAT -> 6;
      case DOUBLE -> 7;
      case ENUM -> 8;
      case ENTITY -> 9;
      case STRING -> 10;
      case REFERENCE -> 11;
    };
  }
}
