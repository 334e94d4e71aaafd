package dev.colonnade.json.internal.write;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.colonnade.ChildOf;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.World;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicValue;
import dev.colonnade.dynamic.DynamicWorld;
import dev.colonnade.json.internal.LineBreaks;
import dev.colonnade.json.internal.PlainJson;
import dev.colonnade.json.internal.reference.ReferenceFields;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a world's entities and singletons, with one line for each value. */
public final class SceneWriter {
  private final DynamicWorld data;
  private final Allowance allowance;
  private final Selection selection;
  private final Outline outline;
  private final Ids ids;
  private final LineBreaks lines = new LineBreaks();
  private final JsonGenerator out;
  private final ValueWriter values;

  private SceneWriter(
      World world, @Nullable EntityList listed, ReferenceFields references, OutputStream target)
      throws IOException {
    data = DynamicWorld.of(world);
    allowance = new Allowance(listed == null ? world.entityCount() : listed.size());
    selection = new Selection(world, data, listed);
    outline = new Outline(selection);
    ids = new Ids(data, selection, outline);
    out = PlainJson.FACTORY.createGenerator(allowance.counting(target)).setPrettyPrinter(lines);
    values = new ValueWriter(out, references, ids);
  }

  /**
   * Writes the scene and flushes the stream.
   *
   * @param listed the entities to write, or null for the whole world
   * @throws IllegalStateException if the scene would not read back. What was written by then is not
   *     valid JSON, so it cannot be mistaken for a smaller world.
   */
  public static void write(
      World world, @Nullable EntityList listed, ReferenceFields references, OutputStream target)
      throws IOException {
    new SceneWriter(world, listed, references, target).writeScene();
  }

  private void writeScene() throws IOException {
    out.writeStartObject();
    out.writeArrayFieldStart("entities");
    for (Entity top : outline.tops()) {
      writeEntity(top, 0);
    }
    out.writeEndArray();
    writeSingletons();
    out.writeEndObject();
    out.close();
  }

  private void writeEntity(Entity entity, int depth) throws IOException {
    List<DynamicType> components = new ArrayList<>();
    Map<DynamicType, EntityList> targets = new LinkedHashMap<>();
    for (DynamicType type : data.typesOf(entity)) {
      if (type.recordClass() == ChildOf.class && depth > 0) {
        allowance.spend(type);
      } else if (!type.isTransient() && type.kind() == DynamicType.Kind.RELATION) {
        targets.put(type, selection.targets(entity, type));
      } else if (!type.isTransient()) {
        components.add(type);
      }
    }
    targets.values().removeIf(EntityList::isEmpty);
    out.writeStartObject();
    String id = ids.of(entity);
    if (id != null) {
      out.writeStringField("id", id);
    }
    writeComponents(entity, components);
    writeDisabled(entity, components);
    writeRelations(entity, targets);
    if (Outline.holdsChildren(depth)) {
      writeChildren(selection.childrenOf(entity), depth + 1);
    }
    out.writeEndObject();
  }

  private void writeComponents(Entity entity, List<DynamicType> types) throws IOException {
    if (!types.isEmpty()) {
      out.writeObjectFieldStart("components");
      for (DynamicType type : types) {
        allowance.spend(type);
        writeLine(entity, data.get(entity, type));
      }
      out.writeEndObject();
    }
  }

  private void writeDisabled(Entity entity, List<DynamicType> types) throws IOException {
    String[] names =
        types.stream()
            .filter(type -> !data.isEnabled(entity, type))
            .map(DynamicType::name)
            .toArray(String[]::new);
    if (names.length > 0) {
      out.writeFieldName("disabled");
      lines.keepNextOnOneLine();
      out.writeArray(names, 0, names.length);
    }
  }

  private void writeRelations(Entity source, Map<DynamicType, EntityList> targets)
      throws IOException {
    if (!targets.isEmpty()) {
      out.writeObjectFieldStart("relations");
      for (Map.Entry<DynamicType, EntityList> relation : targets.entrySet()) {
        DynamicType type = relation.getKey();
        out.writeArrayFieldStart(type.name());
        for (Entity target : relation.getValue()) {
          writeEdge(source, target, data.getEdge(source, target, type));
        }
        out.writeEndArray();
      }
      out.writeEndObject();
    }
  }

  private void writeEdge(Entity source, Entity target, DynamicValue value) throws IOException {
    allowance.spend(value.type());
    values.requireReadable(source, value);
    lines.keepNextOnOneLine();
    out.writeStartObject();
    out.writeStringField("target", ids.of(target));
    if (!value.type().fields().stream().allMatch(DynamicField::isTransient)) {
      out.writeFieldName("value");
      values.write(source, value);
    }
    out.writeEndObject();
  }

  private void writeChildren(EntityList children, int depth) throws IOException {
    if (!children.isEmpty()) {
      out.writeArrayFieldStart("children");
      for (Entity child : children) {
        writeEntity(child, depth);
      }
      out.writeEndArray();
    }
  }

  private void writeSingletons() throws IOException {
    List<DynamicValue> singletons =
        selection.singletons().stream()
            .map(data::getSingleton)
            .filter(value -> !awaitsItsFirstValue(value))
            .toList();
    if (!singletons.isEmpty()) {
      out.writeObjectFieldStart("singletons");
      for (DynamicValue value : singletons) {
        writeLine(Entity.NONE, value);
      }
      out.writeEndObject();
    }
  }

  /** A world starts with a singleton's defaults even if its constructor refuses them. */
  private static boolean awaitsItsFirstValue(DynamicValue singleton) {
    try {
      singleton.toRecord();
      return false;
    } catch (IllegalArgumentException e) {
      return singleton.equals(singleton.type().defaults());
    }
  }

  private void writeLine(Entity owner, DynamicValue value) throws IOException {
    values.requireReadable(owner, value);
    out.writeFieldName(value.type().name());
    lines.keepNextOnOneLine();
    values.write(owner, value);
  }
}
