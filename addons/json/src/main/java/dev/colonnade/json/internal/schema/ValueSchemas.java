package dev.colonnade.json.internal.schema;

import static dev.colonnade.json.internal.schema.Schemas.closedObject;
import static dev.colonnade.json.internal.schema.Schemas.orNull;
import static dev.colonnade.json.internal.schema.Schemas.type;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.colonnade.Entity;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.json.internal.reference.ReferenceFields;
import java.util.List;

/** Describes the value of a component, edge or singleton. */
final class ValueSchemas {
  private final ReferenceFields references;
  private final ReferenceSchemas referenceSchemas;

  ValueSchemas(ReferenceFields references, ObjectNode definitions) {
    this.references = references;
    referenceSchemas = new ReferenceSchemas(references.mapper(), definitions);
  }

  ObjectNode of(DynamicType type) {
    ObjectNode value = closedObject();
    for (DynamicField field : type.fields()) {
      List<String> path = field.path();
      ObjectNode schema = withDefault(shapeOf(field), field);
      ObjectNode holder = value;
      for (String record : path.subList(0, path.size() - 1)) {
        holder = nestedIn(holder, record);
      }
      Schemas.add(holder, path.get(path.size() - 1), schema);
      Schemas.add(value, field.name(), schema);
    }
    return value;
  }

  private static ObjectNode nestedIn(ObjectNode holder, String name) {
    if (holder.path("properties").get(name) instanceof ObjectNode known) {
      return known;
    }
    ObjectNode record = closedObject();
    Schemas.add(holder, name, record);
    return record;
  }

  private ObjectNode shapeOf(DynamicField field) {
    return switch (field.kind()) {
      case ENUM -> Schemas.oneOf(field.constants());
      case ENTITY -> orNull(type("string")).put("description", "The id of an entity.");
      case STRING -> orNull(type("string"));
      case REFERENCE -> referenceSchemas.of(references.typeOf(field));
      default -> Schemas.primitive(field.kind());
    };
  }

  private static ObjectNode withDefault(ObjectNode schema, DynamicField field) {
    Object value = field.type().defaults().get(field);
    if (value == null || value instanceof Entity) {
      return schema.putNull("default");
    }
    return schema.putPOJO("default", value instanceof Character ? value.toString() : value);
  }
}
