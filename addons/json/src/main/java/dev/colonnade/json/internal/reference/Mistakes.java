package dev.colonnade.json.internal.reference;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.InvalidDefinitionException;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.PropertyBindingException;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import com.fasterxml.jackson.databind.ser.BeanSerializer;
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
final class Mistakes {
  private static final Map<Class<?>, String> EXPECTED =
      Map.of(
          boolean.class, "true or false",
          char.class, "a string of one char",
          byte.class, whole(Byte.MIN_VALUE, Byte.MAX_VALUE),
          short.class, whole(Short.MIN_VALUE, Short.MAX_VALUE),
          int.class, whole(Integer.MIN_VALUE, Integer.MAX_VALUE),
          long.class, whole(Long.MIN_VALUE, Long.MAX_VALUE),
          float.class, "a number within the range of a float",
          double.class, "a number within the range of a double",
          String.class, "a string");

  private final ObjectMapper mapper;

  Mistakes(ObjectMapper mapper) {
    this.mapper = mapper;
  }

  JsonMappingException explain(Exception failure, DynamicField field) throws IOException {
    if (failure instanceof Refusal refusal) {
      return refusal;
    }
    if (failure instanceof InvalidDefinitionException) {
      return Refusal.unsupported(
          "Jackson cannot read " + field.type().name() + "." + field.name(), failure);
    }
    if (failure instanceof PropertyBindingException unknown) {
      Collection<Object> known =
          Objects.requireNonNullElse(unknown.getKnownPropertyIds(), List.of());
      return new UnknownName(
          "field",
          unknown.getPropertyName(),
          known.stream().map(String::valueOf).sorted().toList());
    }
    if (failure instanceof InvalidFormatException format
        && format.getTargetType() != null
        && format.getTargetType().isEnum()
        && format.getValue() instanceof String name) {
      return new UnknownName("constant", name, constantsOf(format.getTargetType()));
    }
    return new JsonMappingException(null, describe(failure), failure);
  }

  static String reasonOf(Throwable failure) {
    String message =
        failure instanceof JsonProcessingException json
            ? json.getOriginalMessage()
            : failure.getMessage();
    return message == null ? failure.toString() : message;
  }

  private List<String> constantsOf(Class<?> type) {
    return Arrays.stream(type.getEnumConstants())
        .map(constant -> mapper.<JsonNode>valueToTree(constant).asText())
        .toList();
  }

  private String describe(Exception failure) throws IOException {
    if (failure instanceof ValueInstantiationException refused && refused.getCause() != null) {
      return "The constructor of %s refuses it: %s"
          .formatted(refused.getType().getRawClass().getSimpleName(), reasonOf(refused.getCause()));
    }
    if (failure instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null) {
      String expected = expected(mismatch.getTargetType());
      String found = found(mismatch);
      if (expected != null && found != null) {
        return "Expected " + expected + ", but found " + found + ".";
      }
    }
    return reasonOf(failure);
  }

  /** Null for a class whose form only its deserializer knows. */
  private @Nullable String expected(Class<?> type) {
    if (type.isArray() || Collection.class.isAssignableFrom(type)) {
      return "an array";
    }
    if (type.isEnum()) {
      return "the name of a constant";
    }
    if (Map.class.isAssignableFrom(type) || isWrittenAsBean(type)) {
      return "an object";
    }
    return EXPECTED.get(Objects.requireNonNullElse(ClassUtil.primitiveType(type), type));
  }

  private boolean isWrittenAsBean(Class<?> type) {
    try {
      return mapper.getSerializerProviderInstance().findValueSerializer(type)
          instanceof BeanSerializer;
    } catch (JsonMappingException onlyEverRead) {
      return false;
    }
  }

  /** Null if the failure is about a whole object rather than a value's first token. */
  private static @Nullable String found(MismatchedInputException failure) throws IOException {
    if (!(failure.getProcessor() instanceof JsonParser at) || !at.hasCurrentToken()) {
      return null;
    }
    JsonToken token = at.currentToken();
    return switch (token) {
      case END_OBJECT, END_ARRAY -> null;
      case START_OBJECT -> "an object";
      case START_ARRAY -> "an array";
      case VALUE_STRING, FIELD_NAME -> '"' + at.getText() + '"';
      default -> at.getText();
    };
  }

  private static String whole(long least, long most) {
    return "a whole number from " + least + " to " + most;
  }
}
