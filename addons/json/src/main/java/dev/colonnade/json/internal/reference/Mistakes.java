package dev.colonnade.json.internal.reference;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.InvalidDefinitionException;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.PropertyBindingException;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import com.fasterxml.jackson.databind.util.ClassUtil;
import dev.colonnade.dynamic.DynamicField;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Rewords Jackson's failures, which speak to a programmer, for whoever typed the file. */
record Mistakes(ObjectMapper mapper, DynamicField field, JsonParser at) {
  private static final int LONGEST_NAME = 60;
  private static final int LONGEST_REASON = 300;

  private static final Map<Class<?>, String> EXPECTED =
      Map.of(
          boolean.class, "true or false",
          char.class, "a string of one character",
          byte.class, whole(Byte.MIN_VALUE, Byte.MAX_VALUE),
          short.class, whole(Short.MIN_VALUE, Short.MAX_VALUE),
          int.class, whole(Integer.MIN_VALUE, Integer.MAX_VALUE),
          long.class, whole(Long.MIN_VALUE, Long.MAX_VALUE),
          float.class, "a number within the range of a float",
          double.class, "a number within the range of a double",
          String.class, "a string");

  JsonMappingException explain(Exception failure) throws IOException {
    JsonMappingException explained =
        failure instanceof Refusal refusal
            ? new Refusal(refusal.getOriginalMessage(), at.currentTokenLocation())
            : new JsonMappingException(null, describe(failure), at.currentTokenLocation());
    explained.initCause(failure);
    if (failure instanceof JsonMappingException mapping) {
      List<JsonMappingException.Reference> path = mapping.getPath();
      for (int i = path.size() - 1; i >= 0; i--) {
        explained.prependPath(path.get(i));
      }
    }
    return explained;
  }

  /** Says that what was written failed to read. */
  static Refusal unreadable(JsonProcessingException failure) {
    if (failure instanceof Refusal refusal) {
      return refusal;
    }
    return new Refusal("it would not read back: " + withRemedy(failure));
  }

  static String withRemedy(Throwable failure) {
    if (failure instanceof Refusal refusal) {
      return refusal.getOriginalMessage();
    }
    if (failure.getCause() instanceof InvalidDefinitionException
        && failure instanceof JsonMappingException explained) {
      return explained.getOriginalMessage();
    }
    return reason(failure) + ". " + ReferenceFields.REMEDY;
  }

  static String quoted(String text) {
    return '"' + printable(text, LONGEST_NAME) + '"';
  }

  private String describe(Exception failure) throws IOException {
    if (failure instanceof InvalidDefinitionException) {
      return "Jackson cannot read %s.%s: %s. %s"
          .formatted(field.type().name(), field.name(), reason(failure), ReferenceFields.REMEDY);
    }
    if (failure instanceof ValueInstantiationException refused && refused.getCause() != null) {
      return nameOf(refused.getType()) + " refuses this value: " + reason(refused.getCause());
    }
    if (failure instanceof PropertyBindingException unknown) {
      Collection<Object> known = Objects.requireNonNullElse(unknown.getKnownPropertyIds(), List.of());
      return unknown(
          unknown.getReferringClass().getSimpleName() + " has no field ",
          unknown.getPropertyName(),
          known.stream().map(Object::toString).sorted().toList());
    }
    if (failure instanceof InvalidTypeIdException) {
      return reason(failure);
    }
    if (failure instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null) {
      return mismatch(mismatch, mismatch.getTargetType());
    }
    return reason(failure);
  }

  private String mismatch(MismatchedInputException failure, Class<?> type) throws IOException {
    Object value = failure instanceof InvalidFormatException format ? format.getValue() : null;
    if (type.isEnum() && value instanceof String name) {
      return unknown(
          type.getSimpleName() + " has no constant ",
          name,
          Arrays.stream(type.getEnumConstants())
              .map(constant -> mapper.<JsonNode>valueToTree(constant).asText())
              .toList());
    }
    String expected = expected(type);
    String found = value instanceof String text ? quoted(text) : found();
    return expected == null || found == null
        ? reason(failure)
        : "expected " + expected + ", but found " + found;
  }

  private static String unknown(String lack, String name, List<String> known) {
    return lack + quoted(name) + ". It has: " + printable(String.join(", ", known), LONGEST_REASON);
  }

  private static @Nullable String expected(Class<?> type) {
    if (type.isArray() || Collection.class.isAssignableFrom(type)) {
      return "an array";
    }
    if (type.isEnum()) {
      return "the name of a constant of " + type.getSimpleName();
    }
    if (Map.class.isAssignableFrom(type)) {
      return "an object";
    }
    Class<?> unboxed = Objects.requireNonNullElse(ClassUtil.primitiveType(type), type);
    return EXPECTED.getOrDefault(unboxed, "a value of type " + type.getSimpleName());
  }

  /** Null if the parser has moved on, as when Jackson has read ahead to find a type id. */
  private @Nullable String found() throws IOException {
    JsonToken token = at.currentToken();
    if (token == null || token.isStructEnd() || token == JsonToken.FIELD_NAME) {
      return null;
    }
    return switch (token) {
      case START_OBJECT -> "an object";
      case START_ARRAY -> "an array";
      case VALUE_STRING -> quoted(at.getText());
      default -> printable(at.getText(), LONGEST_NAME);
    };
  }

  private static String nameOf(JavaType type) {
    return type.getRawClass().getSimpleName();
  }

  private static String whole(long least, long most) {
    return "a whole number from " + least + " to " + most;
  }

  private static String reason(Throwable failure) {
    String message =
        failure instanceof JsonProcessingException json
            ? json.getOriginalMessage()
            : failure.getMessage();
    return message == null ? failure.getClass().getName() : printable(message, LONGEST_REASON);
  }

  private static String printable(String text, int longest) {
    String cut = text.length() > longest ? text.substring(0, longest) + "..." : text;
    return new String(JsonStringEncoder.getInstance().quoteAsString(cut));
  }
}
