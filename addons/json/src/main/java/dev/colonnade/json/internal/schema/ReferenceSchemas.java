package dev.colonnade.json.internal.schema;

import static dev.colonnade.json.internal.schema.Schemas.anything;
import static dev.colonnade.json.internal.schema.Schemas.arrayOf;
import static dev.colonnade.json.internal.schema.Schemas.orNull;
import static dev.colonnade.json.internal.schema.Schemas.type;

import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.deser.BeanDeserializer;
import com.fasterxml.jackson.databind.deser.DefaultDeserializationContext;
import com.fasterxml.jackson.databind.deser.SettableBeanProperty;
import com.fasterxml.jackson.databind.deser.ValueInstantiator;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.type.LogicalType;
import com.fasterxml.jackson.databind.util.ClassUtil;
import dev.colonnade.FieldKind;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Describes what Jackson reads into a type. Where a user's deserializer or annotation decides that,
 * it allows anything, so that an editor does not mark a good file.
 */
final class ReferenceSchemas {
  private final ObjectMapper mapper;
  private final DeserializationConfig config;
  private final DeserializationContext context;
  private final ObjectNode definitions;
  private final Map<JavaType, String> definedNames = new HashMap<>();

  /** Classes with properties are added to the definitions, because they may hold themselves. */
  ReferenceSchemas(ObjectMapper mapper, ObjectNode definitions) {
    this.mapper = mapper;
    this.definitions = definitions;
    config = mapper.getDeserializationConfig();
    context =
        ((DefaultDeserializationContext) mapper.getDeserializationContext())
            .createDummyInstance(config);
  }

  ObjectNode of(JavaType type) {
    ObjectNode schema;
    try {
      schema = describe(type, context.findRootValueDeserializer(type));
    } catch (JsonMappingException | IllegalArgumentException unreadable) {
      return type("null");
    }
    return type.isPrimitive() ? schema : orNull(schema);
  }

  private ObjectNode describe(JavaType type, JsonDeserializer<?> reader)
      throws JsonMappingException {
    LogicalType logical = reader.logicalType();
    if (logical == null || context.getFactory().findTypeDeserializer(config, type) != null) {
      return anything();
    }
    if (type.isReferenceType()) {
      // An Optional or the like is read as what it holds.
      JavaType held = type.getReferencedType();
      return describe(held, context.findRootValueDeserializer(held));
    }
    Class<?> primitive = ClassUtil.primitiveType(type.getRawClass());
    if (primitive != null && logical != LogicalType.OtherScalar && primitive != void.class) {
      return Schemas.primitive(FieldKind.valueOf(primitive.getName().toUpperCase(Locale.ROOT)));
    }
    return switch (logical) {
      case Textual -> type("string");
      case Array, Collection -> isList(type) ? arrayOf(of(type.getContentType())) : anything();
      case Map -> type.isMapLikeType() ? Schemas.mapOf(of(type.getContentType())) : anything();
      case Enum -> constantsOf(type);
      case POJO -> reader instanceof BeanDeserializer bean ? define(type, bean) : anything();
      default -> anything();
    };
  }

  /** Jackson writes the other arrays as strings. */
  private boolean isList(JavaType type) {
    return type.isContainerType()
        && !type.hasRawClass(byte[].class)
        && !type.hasRawClass(char[].class)
        && !config.isEnabled(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY);
  }

  private ObjectNode constantsOf(JavaType type) {
    List<JsonNode> written =
        Arrays.stream(type.getRawClass().getEnumConstants())
            .map(mapper::<JsonNode>valueToTree)
            .toList();
    return written.stream().allMatch(JsonNode::isTextual)
            && !config.isEnabled(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
        ? Schemas.oneOf(written.stream().map(JsonNode::asText).toList())
        : anything();
  }

  private ObjectNode define(JavaType type, BeanDeserializer reader) {
    if (!readsOnlyObjects(reader.getValueInstantiator())) {
      return anything();
    }
    String name = definedNames.get(type);
    if (name == null) {
      name = freeName(type);
      definedNames.put(type, name);
      ObjectNode schema = type("object");
      definitions.set(name, schema);
      addProperties(schema, config.introspect(type), reader);
    }
    return Schemas.definedAs(name);
  }

  private void addProperties(ObjectNode schema, BeanDescription bean, BeanDeserializer reader) {
    if (hasOnlyItsProperties(bean, reader)) {
      schema.put("additionalProperties", false);
    }
    // Reflection lists methods in no fixed order.
    Map<String, SettableBeanProperty> properties = new TreeMap<>();
    for (Iterator<SettableBeanProperty> each = reader.properties(); each.hasNext(); ) {
      SettableBeanProperty property = each.next();
      properties.put(property.getName(), property);
    }
    properties.forEach(
        (name, property) ->
            Schemas.add(
                schema,
                name,
                isAnnotated(property.getMember()) ? anything() : of(property.getType())));
  }

  private boolean hasOnlyItsProperties(BeanDescription bean, BeanDeserializer reader) {
    return config.isEnabled(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
        && !reader.isCaseInsensitive()
        && bean.getClassAnnotations().size() == 0
        && bean.findAnySetterAccessor() == null
        && bean.findProperties().stream()
            .map(BeanPropertyDefinition::getPrimaryMember)
            .noneMatch(ReferenceSchemas::isAnnotated)
        && bean.getIgnoredPropertyNames().isEmpty();
  }

  private static boolean isAnnotated(@Nullable AnnotatedMember member) {
    return member != null
        && member.getAllAnnotations() != null
        && member.getAllAnnotations().size() > 0;
  }

  private static boolean readsOnlyObjects(ValueInstantiator maker) {
    return !(maker.canCreateUsingDelegate()
        || maker.canCreateUsingArrayDelegate()
        || maker.canCreateFromString()
        || maker.canCreateFromInt()
        || maker.canCreateFromLong()
        || maker.canCreateFromDouble()
        || maker.canCreateFromBoolean());
  }

  /** A reference is a URI, so the name keeps to ASCII. */
  private String freeName(JavaType type) {
    String simple = type.getRawClass().getSimpleName().replaceAll("\\W", "_");
    String name = simple;
    for (int n = 2; definitions.has(name); n++) {
      name = simple + "-" + n;
    }
    return name;
  }
}
