package dev.colonnade.processor.read;

import dev.colonnade.processor.model.ColumnKind;
import dev.colonnade.processor.problem.Problem;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;

/** Parses the text of a {@code Default} annotation. */
final class DefaultValues {
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?|[-+]?Infinity|NaN");

  private DefaultValues() {}

  /** A boxed primitive, a String, or the name of one of the given enum constants. */
  static Object parse(String text, ColumnKind kind, List<String> constants, Element field) {
    try {
      return switch (kind) {
        case BOOLEAN -> Boolean.valueOf(require(text, text.equals("true") || text.equals("false")));
        case BYTE -> Byte.valueOf(text);
        case SHORT -> Short.valueOf(text);
        case INT -> Integer.valueOf(text);
        case LONG -> Long.valueOf(text);
        case CHAR -> Character.valueOf(require(text, text.length() == 1).charAt(0));
        case FLOAT -> decimal(text, Float::valueOf);
        case DOUBLE -> decimal(text, Double::valueOf);
        case ENUM -> require(text, constants.contains(text));
        case STRING -> text;
        case ENTITY, REFERENCE ->
            throw Problem.INVALID_DEFAULT.at(
                field,
                "cannot have a @Default, which is for primitives, enums and String. Remove the"
                    + " annotation.");
      };
    } catch (IllegalArgumentException malformed) {
      throw Problem.INVALID_DEFAULT.at(
          field,
          "cannot hold the @Default \""
              + Problem.printable(text)
              + "\". Write "
              + expected(kind, constants)
              + ".");
    }
  }

  private static Number decimal(String text, Function<String, Number> parser) {
    Number number = parser.apply(require(text, DECIMAL.matcher(text).matches()));
    require(text, !Double.isInfinite(number.doubleValue()) || text.endsWith("Infinity"));
    return number;
  }

  private static String require(String text, boolean valid) {
    if (!valid) {
      throw new IllegalArgumentException(text);
    }
    return text;
  }

  private static String expected(ColumnKind kind, List<String> constants) {
    return switch (kind) {
      case BOOLEAN -> "true or false";
      case CHAR -> "exactly one character";
      case ENUM -> "one of " + String.join(", ", constants);
      default ->
          "a decimal number, without a suffix, in the range of "
              + kind.name().toLowerCase(Locale.ROOT);
    };
  }
}
