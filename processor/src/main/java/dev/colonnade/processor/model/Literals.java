package dev.colonnade.processor.model;

import com.palantir.javapoet.CodeBlock;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.function.Predicate;

/** Writes users' constants as source, with the same text on every JDK. */
public final class Literals {
  private Literals() {}

  /** A constant expression with the type and value of a boxed primitive or a string. */
  public static CodeBlock of(Object value) {
    if (value instanceof String text) {
      return CodeBlock.of("$L", quote(text));
    }
    if (value instanceof Character letter) {
      return CodeBlock.of("(char) $L", Integer.toString(letter));
    }
    if (value instanceof Float number) {
      return floating(Float.class, number, "f", text -> Float.valueOf(text).equals(number));
    }
    if (value instanceof Double number) {
      return floating(Double.class, number, "d", text -> Double.valueOf(text).equals(number));
    }
    String cast = value instanceof Byte ? "(byte) " : value instanceof Short ? "(short) " : "";
    return CodeBlock.of("$L", cast + value + (value instanceof Long ? "L" : ""));
  }

  /** Source in ASCII, which means the same whatever the compiler's encoding. */
  public static String ascii(String source) {
    StringBuilder ascii = new StringBuilder(source.length());
    for (int i = 0; i < source.length(); i++) {
      char letter = source.charAt(i);
      if (letter < 0x7f) {
        ascii.append(letter);
      } else {
        ascii.append(String.format(Locale.ROOT, "\\u%04x", (int) letter));
      }
    }
    return ascii.toString();
  }

  // JavaPoet's own literals break the line at Unicode's line and paragraph separators.
  private static String quote(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      if (letter == '\n') {
        quoted.append("\\n");
      } else if (letter == '"') {
        quoted.append("\\\"");
      } else if (letter == '\\' || letter < ' ' || letter == 0x7f) {
        // In octal, since compilers disagree on a Unicode escape that follows backslashes.
        quoted.append(String.format(Locale.ROOT, "\\%03o", (int) letter));
      } else {
        quoted.append(letter);
      }
    }
    return ascii(quoted.append('"').toString());
  }

  private static CodeBlock floating(
      Class<?> box, Number value, String suffix, Predicate<String> readsBack) {
    double number = value.doubleValue();
    if (Double.isNaN(number)) {
      return CodeBlock.of("$T.NaN", box);
    }
    if (Double.isInfinite(number)) {
      return CodeBlock.of("$T.$L_INFINITY", box, number > 0 ? "POSITIVE" : "NEGATIVE");
    }
    return CodeBlock.of("$L$L", number == 0 ? value : fewestDigits(number, readsBack), suffix);
  }

  // The digits that toString gives a float or double changed in JDK 19.
  private static String fewestDigits(double number, Predicate<String> readsBack) {
    BigDecimal exact = new BigDecimal(number);
    for (int digits = 1; ; digits++) {
      BigDecimal rounded = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
      if (readsBack.test(rounded.toString())) {
        boolean isSmallInteger = rounded.scale() <= 0 && Math.abs(number) < 1e7;
        return (isSmallInteger ? rounded.setScale(1) : rounded).toString();
      }
    }
  }
}
