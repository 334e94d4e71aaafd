package dev.colonnade.json.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.colonnade.FieldKind;
import java.util.List;

/** The pieces of JSON Schema that the others are built from. Each call makes a new one. */
final class Schemas {
  /** Its shortest digits, which are what a file has, lie a little above the float itself. */
  private static final double LARGEST_FLOAT = 3.4028235e38;

  private Schemas() {}

  static ObjectNode anything() {
    return JsonNodeFactory.instance.objectNode();
  }

  static ObjectNode type(String name) {
    return anything().put("type", name);
  }

  static ObjectNode definedAs(String name) {
    return anything().put("$ref", "#/definitions/" + name);
  }

  static ObjectNode arrayOf(JsonNode items) {
    return type("array").set("items", items);
  }

  static ObjectNode mapOf(JsonNode values) {
    return type("object").set("additionalProperties", values);
  }

  /** An object with no properties but those that {@link #add} gives it. */
  static ObjectNode closedObject() {
    return type("object").put("additionalProperties", false);
  }

  static void add(ObjectNode object, String property, JsonNode schema) {
    object.withObjectProperty("properties").set(property, schema);
  }

  static void add(ObjectNode object, String property, ObjectNode schema, String description) {
    add(object, property, anything().put("description", description).setAll(schema));
  }

  static ObjectNode oneOf(List<String> names) {
    ObjectNode schema = anything();
    names.forEach(schema.putArray("enum")::add);
    // An empty list of names is not a valid schema.
    return names.isEmpty() ? anything().set("not", anything()) : schema;
  }

  static ObjectNode orNull(ObjectNode schema) {
    JsonNode type = schema.path("type");
    if (type.isTextual()) {
      schema.putArray("type").add(type).add("null");
    } else if (type instanceof ArrayNode types) {
      types.add("null");
    } else if (schema.get("enum") instanceof ArrayNode names) {
      names.addNull();
    } else if (!schema.isEmpty()) {
      ObjectNode either = anything();
      either.putArray("anyOf").add(schema).add(type("null"));
      return either;
    }
    return schema;
  }

  static ObjectNode primitive(FieldKind kind) {
    return switch (kind) {
      case BOOLEAN -> type("boolean");
      case CHAR -> type("string").put("minLength", 1).put("maxLength", 1);
      case BYTE -> integer(Byte.MIN_VALUE, Byte.MAX_VALUE);
      case SHORT -> integer(Short.MIN_VALUE, Short.MAX_VALUE);
      case INT -> integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
      case LONG -> integer(Long.MIN_VALUE, Long.MAX_VALUE);
      case FLOAT -> real().put("minimum", -LARGEST_FLOAT).put("maximum", LARGEST_FLOAT);
      case DOUBLE -> real();
      case ENUM, ENTITY, STRING, REFERENCE -> throw new IllegalArgumentException(kind.name());
    };
  }

  private static ObjectNode integer(long least, long most) {
    return type("integer").put("minimum", least).put("maximum", most);
  }

  private static ObjectNode real() {
    ObjectNode schema = anything();
    schema.putArray("type").add("number").add("string");
    return schema.put("pattern", "^(NaN|-?Infinity)$");
  }
}
