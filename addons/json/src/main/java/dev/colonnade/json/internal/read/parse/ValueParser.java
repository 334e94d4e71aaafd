package dev.colonnade.json.internal.read.parse;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.NumberInput;
import dev.colonnade.Entity;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.json.internal.read.text.Problems;
import dev.colonnade.json.internal.read.text.Tokens;
import dev.colonnade.json.internal.reference.ReferenceFields;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads one field's value. After a problem it gives one that is harmless to go on with. */
final class ValueParser {
  private static final Set<String> NOT_FINITE = Set.of("NaN", "Infinity", "-Infinity");

  private final Tokens tokens;
  private final JsonParser parser;
  private final Problems problems;
  private final Shapes shapes;
  private final ReferenceParser references;
  private final Map<DynamicField, Map<String, String>> constants = new HashMap<>();

  ValueParser(Tokens tokens, Problems problems, ReferenceFields references) {
    this.tokens = tokens;
    this.parser = tokens.parser();
    this.problems = problems;
    this.shapes = new Shapes(tokens, problems);
    this.references = new ReferenceParser(tokens, problems, references);
  }

  /** {@return what the field stores, or the {@link Name} of an entity} */
  @Nullable Object read(DynamicField field) throws IOException {
    return switch (field.kind()) {
      case BOOLEAN -> readBoolean();
      case BYTE -> (byte) readWhole(Byte.MIN_VALUE, Byte.MAX_VALUE);
      case SHORT -> (short) readWhole(Short.MIN_VALUE, Short.MAX_VALUE);
      case CHAR -> readChar();
      case INT -> (int) readWhole(Integer.MIN_VALUE, Integer.MAX_VALUE);
      case LONG -> readWhole(Long.MIN_VALUE, Long.MAX_VALUE);
      case FLOAT -> (float) readReal(true);
      case DOUBLE -> readReal(false);
      case ENUM -> readConstant(field);
      case ENTITY -> readId();
      case STRING -> readString();
      case REFERENCE -> references.read(field);
    };
  }

  private boolean readBoolean() throws IOException {
    if (!parser.currentToken().isBoolean()) {
      shapes.reject("true or false");
    }
    return tokens.is(JsonToken.VALUE_TRUE);
  }

  private long readWhole(long least, long most) throws IOException {
    if (parser.currentToken().isNumeric()) {
      try {
        long value = exactLong();
        if (value >= least && value <= most) {
          return value;
        }
      } catch (ArithmeticException | NumberFormatException notALong) {
        // Reported below, like any other number that the field cannot hold.
      }
    }
    shapes.reject("a whole number from " + least + " to " + most);
    return 0;
  }

  private long exactLong() throws IOException {
    if (tokens.is(JsonToken.VALUE_NUMBER_INT)
        && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER) {
      return parser.getLongValue();
    }
    // This looks at the exponent before it computes any digits.
    return new BigDecimal(tokens.text()).longValueExact();
  }

  /** {@return a double, or a float that was rounded once, from the text} */
  private double readReal(boolean single) throws IOException {
    if (tokens.is(JsonToken.VALUE_STRING) && NOT_FINITE.contains(tokens.text())) {
      return Double.parseDouble(tokens.text());
    }
    if (!parser.currentToken().isNumeric()) {
      shapes.reject("a number");
      return 0;
    }
    if (parser.isNaN()) {
      return parser.getDoubleValue();
    }
    char[] text = parser.getTextCharacters();
    int offset = parser.getTextOffset();
    int length = parser.getTextLength();
    double value =
        single
            ? NumberInput.parseFloat(text, offset, length, true)
            : NumberInput.parseDouble(text, offset, length, true);
    if (Double.isInfinite(value)) {
      String most = single ? Float.toString(Float.MAX_VALUE) : Double.toString(Double.MAX_VALUE);
      shapes.reject("a number from -" + most + " to " + most);
    }
    return value;
  }

  private char readChar() throws IOException {
    if (tokens.is(JsonToken.VALUE_STRING) && tokens.text().length() == 1) {
      return tokens.text().charAt(0);
    }
    shapes.reject("a string of one char (an emoji or a combining accent takes two)");
    return 0;
  }

  private @Nullable String readString() throws IOException {
    if (tokens.is(JsonToken.VALUE_STRING)) {
      return tokens.text();
    }
    if (!tokens.is(JsonToken.VALUE_NULL)) {
      shapes.reject("a string or null");
    }
    return null;
  }

  private Object readId() throws IOException {
    Name id = tokens.is(JsonToken.VALUE_NULL) ? null : shapes.name("an entity's id or null");
    return id == null ? Entity.NONE : id;
  }

  private @Nullable Object readConstant(DynamicField field) throws IOException {
    Name name = shapes.name("the name of a constant");
    if (name != null) {
      String constant =
          constants
              .computeIfAbsent(field, unused -> new HashMap<>())
              .computeIfAbsent(name.text(), text -> currentName(field, text));
      if (constant != null) {
        return constant;
      }
      problems.addUnknown(name.at(), "constant", name.text(), field::constants);
    }
    return field.type().defaults().get(field);
  }

  private static @Nullable String currentName(DynamicField field, String currentOrFormer) {
    try {
      return (String) field.type().defaults().with(field, currentOrFormer).get(field);
    } catch (IllegalArgumentException unknown) {
      return null;
    }
  }
}
