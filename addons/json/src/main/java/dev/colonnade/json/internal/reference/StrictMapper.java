package dev.colonnade.json.internal.reference;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.type.LogicalType;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Holds a user's mapper to the rules that the rest of a scene follows. */
final class StrictMapper {
  private StrictMapper() {}

  static ObjectMapper copyOf(ObjectMapper user) {
    ObjectMapper mapper = user.copy();
    Refusals.addTo(mapper);
    refuseCoercions(mapper);
    mapper.registerModule(
        new SimpleModule(StrictMapper.class.getName())
            .setDeserializerModifier(new ExactNumbers.Modifier())
            // A HashSet of enums would iterate differently in each run.
            .addAbstractTypeMapping(Set.class, LinkedHashSet.class));

    // A value is one part of a document, and stays in use after it is written.
    mapper.disable(
        DeserializationFeature.UNWRAP_ROOT_VALUE, DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    mapper.disable(SerializationFeature.WRAP_ROOT_VALUE, SerializationFeature.CLOSE_CLOSEABLE);

    mapper.configure(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES, false);
    // What is only computed, such as a vector's isZero(), could not be read back.
    return mapper.setConfig(
        mapper.getSerializationConfig().with(MapperFeature.REQUIRE_SETTERS_FOR_GETTERS));
  }

  private static void refuseCoercions(ObjectMapper mapper) {
    mapper.enable(
        DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES,
        DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS);
    mapper.disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT);
    for (LogicalType type : List.of(LogicalType.Integer, LogicalType.Float, LogicalType.Boolean)) {
      refuse(mapper, type, CoercionInputShape.String, CoercionInputShape.EmptyString);
    }
    refuse(mapper, LogicalType.Boolean, CoercionInputShape.Integer);
    refuse(
        mapper,
        LogicalType.Textual,
        CoercionInputShape.Integer,
        CoercionInputShape.Float,
        CoercionInputShape.Boolean);
    for (Class<?> type : List.of(char.class, Character.class)) {
      mapper.coercionConfigFor(type).setCoercion(CoercionInputShape.Integer, CoercionAction.Fail);
    }
  }

  private static void refuse(ObjectMapper mapper, LogicalType type, CoercionInputShape... shapes) {
    for (CoercionInputShape shape : shapes) {
      mapper.coercionConfigFor(type).setCoercion(shape, CoercionAction.Fail);
    }
  }
}
