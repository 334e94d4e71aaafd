package dev.colonnade.inspector.internal.data;

import dev.colonnade.Entity;
import dev.colonnade.World;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.inspector.internal.http.Refusal;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the values that users type. */
public final class TypedValues {
  private static final Pattern WHOLE = Pattern.compile("[+-]?\\d{1,40}");
  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?(\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?\\d++)?");
  private static final Set<String> NOT_FINITE = Set.of("NaN", "Infinity", "-Infinity");
  private static final Pattern HANDLE = Pattern.compile("(\\d{1,10})v(\\d{1,10})");

  private TypedValues() {}

  /** {@return a value of the class that a field takes} Only text keeps the spaces round it. */
  public static @Nullable Object parse(DynamicField field, @Nullable String typed) {
    String text = typed == null ? "" : typed.strip();
    return switch (field.kind()) {
      case BOOLEAN -> Boolean.valueOf(oneOf(text, List.of("true", "false")));
      case BYTE -> Byte.valueOf((byte) whole(text, Byte.MIN_VALUE, Byte.MAX_VALUE));
      case SHORT -> Short.valueOf((short) whole(text, Short.MIN_VALUE, Short.MAX_VALUE));
      case INT -> Integer.valueOf((int) whole(text, Integer.MIN_VALUE, Integer.MAX_VALUE));
      case LONG -> Long.valueOf(whole(text, Long.MIN_VALUE, Long.MAX_VALUE));
      case FLOAT -> decimal(text, Float::valueOf, Float.MAX_VALUE);
      case DOUBLE -> decimal(text, Double::valueOf, Double.MAX_VALUE);
      case CHAR -> character(typed == null ? "" : typed);
      case ENUM -> oneOf(text, field.constants());
      case ENTITY -> entity(text);
      case STRING -> typed;
      case REFERENCE ->
          throw Refusal.badInput("This field holds an object, which only the program can set.");
    };
  }

  public static Entity living(String text, World world) {
    Entity entity = entity(text);
    if (!world.isAlive(entity)) {
      throw Refusal.notNow(Texts.of(entity) + " is not alive. Select another entity.");
    }
    return entity;
  }

  /** {@return any handle, alive or not} */
  public static Entity entity(String text) {
    if (text.equalsIgnoreCase("none")) {
      return Entity.NONE;
    }
    Matcher handle = HANDLE.matcher(text);
    if (handle.matches()) {
      long index = Long.parseLong(handle.group(1));
      long version = Long.parseLong(handle.group(2));
      if ((index | version) >>> 32 == 0) {
        return new Entity(index << 32 | version);
      }
    }
    throw Refusal.badInput(Texts.quote(text) + " is no handle. Type one such as 12v1, or none.");
  }

  private static long whole(String text, long least, long most) {
    if (WHOLE.matcher(text).matches()) {
      BigInteger number = new BigInteger(text);
      if (number.bitLength() < Long.SIZE
          && number.longValue() >= least
          && number.longValue() <= most) {
        return number.longValue();
      }
    }
    throw Refusal.badInput(
        Texts.quote(text)
            + " does not fit. Type a whole number from "
            + least
            + " to "
            + most
            + ".");
  }

  private static Number decimal(String text, Function<String, Number> parser, Number largest) {
    if (NOT_FINITE.contains(text)) {
      return parser.apply(text);
    }
    if (!DECIMAL.matcher(text).matches()) {
      throw Refusal.badInput(Texts.quote(text) + " is no number. Type one such as -1.5 or 2e6.");
    }
    Number number = parser.apply(text);
    if (Double.isInfinite(number.doubleValue())) {
      throw Refusal.badInput(Texts.quote(text) + " is too large. The most is " + largest + ".");
    }
    return number;
  }

  private static Character character(String text) {
    if (text.length() != 1) {
      throw Refusal.badInput(Texts.quote(text) + " is not one char. Type a single character.");
    }
    return text.charAt(0);
  }

  private static String oneOf(String text, List<String> choices) {
    if (choices.contains(text)) {
      return text;
    }
    List<String> alike = choices.stream().filter(text::equalsIgnoreCase).toList();
    if (alike.size() != 1) {
      throw Refusal.badInput(
          Texts.quote(text)
              + " is not a choice. Type one of "
              + Texts.cut(String.join(", ", choices), 300)
              + ".");
    }
    return alike.get(0);
  }
}
