package dev.colonnade.tests.model.access;

import dev.colonnade.Entity;
import dev.colonnade.EntityQuery;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicValue;
import dev.colonnade.dynamic.DynamicWorld;
import dev.colonnade.tests.model.schema.ArenaWorld;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A {@link DynamicWorld}, and the translation of the model's types and records for it. */
public final class Door {
  private final DynamicWorld dynamic;
  private final Map<Topic, DynamicType> types = new HashMap<>();
  private final Map<Selection, EntityQuery> queries = new EnumMap<>(Selection.class);

  public Door(ArenaWorld world) {
    dynamic = DynamicWorld.of(world);
    for (Kind kind : Kind.values()) {
      types.put(kind, typeOf(kind.value(0, Entity.NONE)));
    }
    for (Link link : Link.values()) {
      types.put(link, typeOf(link.value(0)));
    }
    queries.put(Selection.ANYONE, query(List.of(), List.of()));
    queries.put(Selection.MOVERS, query(List.of(Kind.POSITION, Kind.HEALTH), List.of(Kind.FROZEN)));
    queries.put(Selection.GUARDS, query(List.of(Kind.SHIELD, Kind.TEAM), List.of(Kind.STUNNED)));
    queries.put(
        Selection.HUNTERS, query(List.of(Kind.POSITION, Kind.HEALTH, Link.TARGETING), List.of()));
  }

  public DynamicWorld dynamic() {
    return dynamic;
  }

  /** The selections that need no {@code anyOf}, as queries built at run time. */
  public Map<Selection, EntityQuery> queries() {
    return queries;
  }

  public DynamicType type(Topic topic) {
    return types.get(topic);
  }

  public DynamicType typeOf(Record value) {
    return dynamic.type(value.getClass().getSimpleName());
  }

  public DynamicValue value(Record value) {
    DynamicValue made = typeOf(value).defaults();
    for (DynamicField field : made.type().fields()) {
      made = made.with(field, leaf(value, field));
    }
    return made;
  }

  /** Writes a component one field at a time. */
  public void set(Entity entity, Record value) {
    typeOf(value).fields().forEach(field -> dynamic.set(entity, field, leaf(value, field)));
  }

  /** A field of a record, found by reflection so that the answer owes nothing to the runtime. */
  public static Object leaf(Record value, DynamicField field) {
    Object found = value;
    try {
      for (String name : field.path()) {
        found = found.getClass().getMethod(name).invoke(found);
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(value + " has no " + field.path(), e);
    }
    return found instanceof Enum<?> constant ? constant.name() : found;
  }

  private EntityQuery query(List<Topic> with, List<Topic> without) {
    return dynamic.query(
        with.stream().map(this::type).toList(), without.stream().map(this::type).toList());
  }
}
