package dev.colonnade.inspector.internal.data;

import dev.colonnade.Entity;
import dev.colonnade.FieldKind;
import dev.colonnade.dynamic.DynamicField;

/** Interprets what {@link DynamicWorld#getBits} gives. */
public final class Bits {
  private Bits() {}

  static boolean isDecimal(DynamicField field) {
    return field.kind() == FieldKind.FLOAT || field.kind() == FieldKind.DOUBLE;
  }

  /** {@return the bits of a value that is no reference} */
  static long of(DynamicField field, Object value) {
    if (value instanceof Number number) {
      return isDecimal(field) ? Double.doubleToLongBits(number.doubleValue()) : number.longValue();
    } else if (value instanceof Entity entity) {
      return entity.bits();
    } else if (value instanceof Character character) {
      return character;
    } else if (value instanceof Boolean truth) {
      return truth ? 1 : 0;
    }
    return field.constants().indexOf(value.toString());
  }

  public static double toNumber(DynamicField field, long bits) {
    return isDecimal(field) ? Double.longBitsToDouble(bits) : (double) bits;
  }

  /** {@return a number that orders like a double's bits: both zeros alike, and NaN last} */
  static long ordered(long decimalBits) {
    return decimalBits < 0 ? Long.MIN_VALUE - decimalBits : decimalBits;
  }
}
