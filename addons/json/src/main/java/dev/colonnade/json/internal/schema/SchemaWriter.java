package dev.colonnade.json.internal.schema;

import static dev.colonnade.json.internal.schema.Schemas.add;
import static dev.colonnade.json.internal.schema.Schemas.arrayOf;
import static dev.colonnade.json.internal.schema.Schemas.closedObject;
import static dev.colonnade.json.internal.schema.Schemas.definedAs;
import static dev.colonnade.json.internal.schema.Schemas.mapOf;
import static dev.colonnade.json.internal.schema.Schemas.orNull;
import static dev.colonnade.json.internal.schema.Schemas.type;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.colonnade.World;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicType.Kind;
import dev.colonnade.dynamic.DynamicWorld;
import dev.colonnade.json.internal.LineBreaks;
import dev.colonnade.json.internal.PlainJson;
import dev.colonnade.json.internal.reference.ReferenceFields;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Writes a JSON Schema of the scenes that a world reads, in draft 7, which editors know best. */
public final class SchemaWriter {
  private static final String ENTITY = "scene-entity";

  private final List<DynamicType> types;
  private final ObjectNode definitions = Schemas.anything();
  private final ValueSchemas values;

  private SchemaWriter(World world, ReferenceFields references) {
    types = DynamicWorld.of(world).types();
    values = new ValueSchemas(references, definitions);
  }

  /** Writes the schema and flushes the stream. */
  public static void write(World world, ReferenceFields references, OutputStream target)
      throws IOException {
    ObjectNode schema = new SchemaWriter(world, references).scene();
    LineBreaks lines = new LineBreaks();
    try (JsonGenerator out = PlainJson.FACTORY.createGenerator(target).setPrettyPrinter(lines)) {
      print(schema, false, out, lines);
    }
  }

  private ObjectNode scene() {
    ObjectNode scene =
        Schemas.anything()
            .put("$schema", "http://json-schema.org/draft-07/schema#")
            .put("title", "Colonnade scene")
            .put("allowComments", true)
            .put("allowTrailingCommas", true)
            .setAll(closedObject());
    add(scene, "$schema", type("string"));
    add(scene, "prefabs", mapOf(definedAs(ENTITY)), "Templates, by name.");
    add(scene, "entities", arrayOf(definedAs(ENTITY)), "What the scene spawns.");
    add(scene, "singletons", each(Kind.SINGLETON, values::of), "A field left out keeps its value.");
    definitions.set(ENTITY, entity());
    return scene.set("definitions", definitions);
  }

  private ObjectNode entity() {
    ObjectNode entity = closedObject();
    add(entity, "id", type("string"), "The name by which fields and relations refer to this.");
    add(entity, "extends", type("string"), "The prefab that this starts from.");
    add(
        entity,
        "components",
        each(Kind.COMPONENT, this::component),
        "A field left out is inherited, or has its default. Null drops an inherited component.");
    add(entity, "disabled", switches(), "The components that are switched off.");
    add(entity, "enabled", switches(), "The inherited components that are switched on again.");
    add(
        entity,
        "relations",
        each(Kind.RELATION, this::edges),
        "The edges from this entity. Null drops the inherited ones.");
    add(entity, "children", arrayOf(definedAs(ENTITY)), "They follow any inherited children.");
    return entity;
  }

  private ObjectNode component(DynamicType type) {
    ObjectNode component = orNull(values.of(type));
    // An editor inserts this when it completes the name.
    component.putObject("default");
    return component;
  }

  private ObjectNode switches() {
    return arrayOf(
        Schemas.oneOf(
            types.stream().filter(DynamicType::isEnableable).map(DynamicType::name).toList()));
  }

  private ObjectNode edges(DynamicType relation) {
    ObjectNode edge = closedObject();
    edge.putArray("required").add("target");
    add(edge, "target", type("string"), "The id of an entity.");
    add(edge, "value", values.of(relation));
    ObjectNode edges = orNull(arrayOf(edge));
    return relation.isExclusive() ? edges.put("maxItems", 1) : edges;
  }

  private ObjectNode each(Kind kind, Function<DynamicType, ObjectNode> schemaOf) {
    ObjectNode object = closedObject();
    for (DynamicType type : types) {
      if (type.kind() == kind) {
        add(object, type.name(), schemaOf.apply(type));
      }
    }
    return object;
  }

  /** Gives each property a line of its own, or several if it has properties itself. */
  private static void print(JsonNode node, boolean isList, JsonGenerator out, LineBreaks lines)
      throws IOException {
    if (node.isObject() && (isList || node.findValue("properties") != null)) {
      out.writeStartObject();
      for (Map.Entry<String, JsonNode> member : node.properties()) {
        out.writeFieldName(member.getKey());
        print(member.getValue(), !isList && member.getKey().equals("properties"), out, lines);
      }
      out.writeEndObject();
    } else {
      if (node.isContainerNode()) {
        lines.keepNextOnOneLine();
      }
      PlainJson.copy(node, out);
    }
  }
}
