package dev.colonnade.inspector.internal.view;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.World;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicValue;
import dev.colonnade.dynamic.DynamicWorld;
import dev.colonnade.inspector.internal.data.Labels;
import dev.colonnade.inspector.internal.data.Texts;
import dev.colonnade.inspector.internal.data.TypedValues;
import dev.colonnade.inspector.internal.data.Types;
import dev.colonnade.inspector.internal.http.Request;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that one entity holds, and the singletons. */
public final class Details {
  private static final int MOST_EDGES = 50;
  private static final int MOST_CHARACTERS = 10_000;

  /** Its lists are empty if it is dead. */
  public record Detail(
      String id,
      @Nullable String label,
      boolean alive,
      List<Stored> components,
      List<Edges> edges) {}

  /** The world's own values. */
  public record Singletons(List<Stored> singletons) {}

  record Stored(String type, boolean enabled, List<Field> fields) {}

  record Field(@Nullable String value, boolean cut, @Nullable Link link) {}

  record Link(String id, @Nullable String label, boolean alive) {}

  record Edges(String type, boolean outgoing, int total, List<Edge> edges) {}

  record Edge(Link other, List<Field> fields) {}

  private final World world;
  private final DynamicWorld door;
  private final Labels labels;

  public Details(World world, Types types, Labels labels) {
    this.world = world;
    this.labels = labels;
    door = types.door;
  }

  public Detail entity(Request request) {
    Entity entity = TypedValues.entity(request.text("entity").strip());
    boolean alive = world.isAlive(entity);
    List<Stored> components = new ArrayList<>();
    List<Edges> edges = new ArrayList<>();
    for (DynamicType type : door.types()) {
      if (type.kind() == DynamicType.Kind.COMPONENT && door.has(entity, type)) {
        components.add(stored(door.get(entity, type), door.isEnabled(entity, type)));
      } else if (type.kind() == DynamicType.Kind.RELATION && alive) {
        edges.add(edges(entity, type, true));
        edges.add(edges(entity, type, false));
      }
    }
    edges.removeIf(group -> group.total == 0);
    return new Detail(Texts.of(entity), labels.of(entity), alive, components, edges);
  }

  public Singletons singletons() {
    return new Singletons(
        door.types().stream()
            .filter(type -> type.kind() == DynamicType.Kind.SINGLETON)
            .map(type -> stored(door.getSingleton(type), true))
            .toList());
  }

  private Edges edges(Entity entity, DynamicType relation, boolean outgoing) {
    EntityList others = outgoing ? door.targets(entity, relation) : door.sources(entity, relation);
    List<Edge> edges = new ArrayList<>();
    for (int i = 0; i < Math.min(others.size(), MOST_EDGES); i++) {
      Entity other = others.get(i);
      DynamicValue payload =
          outgoing ? door.getEdge(entity, other, relation) : door.getEdge(other, entity, relation);
      edges.add(new Edge(link(other), fields(payload)));
    }
    return new Edges(relation.name(), outgoing, others.size(), edges);
  }

  private Stored stored(DynamicValue value, boolean enabled) {
    return new Stored(value.type().name(), enabled, fields(value));
  }

  private List<Field> fields(DynamicValue record) {
    List<Field> fields = new ArrayList<>();
    for (DynamicField field : record.type().fields()) {
      Object value = record.get(field);
      String text = Texts.of(value, MOST_CHARACTERS);
      Link link = value instanceof Entity other && !other.equals(Entity.NONE) ? link(other) : null;
      fields.add(new Field(text, text != null && text.length() > MOST_CHARACTERS, link));
    }
    return fields;
  }

  private Link link(Entity entity) {
    return new Link(Texts.of(entity), labels.of(entity), world.isAlive(entity));
  }
}
