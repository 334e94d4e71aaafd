package dev.colonnade.tests.model.reference;

import dev.colonnade.Entity;
import dev.colonnade.Time;
import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.access.Link;
import dev.colonnade.tests.model.access.Row;
import dev.colonnade.tests.model.access.Selection;
import dev.colonnade.tests.model.access.Single;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** A world as plain maps, and the questions that can be asked of it. */
public final class ModelState {
  private final Map<Entity, ModelEntity> entities = new HashMap<>();
  private final HandleLog handles;
  private List<Entity> living;
  final Map<Single, Record> singletons = new EnumMap<>(Single.class);
  public Time time = new Time(0, 0, 0);

  ModelState(HandleLog handles) {
    this.handles = handles;
    Stream.of(Single.values()).forEach(single -> singletons.put(single, single.initial()));
  }

  public HandleLog handles() {
    return handles;
  }

  public int size() {
    return entities.size();
  }

  public boolean isAlive(Entity entity) {
    return entities.containsKey(entity);
  }

  /** The living entities in handle order. */
  public List<Entity> living() {
    if (living == null) {
      living = entities.keySet().stream().sorted().toList();
    }
    return living;
  }

  public List<Entity> withEdges() {
    return living().stream()
        .filter(entity -> Stream.of(Link.values()).anyMatch(entities.get(entity)::shows))
        .toList();
  }

  /** A component's value, or null if the entity is dead or lacks it. */
  public Record find(Entity entity, Kind kind) {
    ModelEntity found = entities.get(entity);
    return found == null ? null : found.values.get(kind);
  }

  public Record find(Single single) {
    return singletons.get(single);
  }

  /** A key that is equal for living entities that a sync point would put in one table. */
  public Object shape(Entity entity) {
    ModelEntity found = entities.get(entity);
    List<Object> shape = new ArrayList<>();
    for (Kind kind : Kind.values()) {
      shape.add(kind.isShared() ? found.values.get(kind) : (Object) found.values.containsKey(kind));
    }
    for (Link link : Link.values()) {
      shape.add(found.shows(link));
    }
    return shape;
  }

  /** Whether any edge leads to a living entity. */
  public boolean isTarget(Entity entity) {
    return Stream.of(Link.values()).anyMatch(link -> !sources(entity, link).isEmpty());
  }

  public boolean isEnabled(Entity entity, Kind kind) {
    return entities.get(entity).shows(kind);
  }

  /** A living entity's edges and their payloads, in the order added. */
  public Map<Entity, Record> targets(Entity source, Link link) {
    return entities.get(source).findTargets(link);
  }

  public List<Entity> sources(Entity target, Link link) {
    return List.copyOf(entities.get(target).findSources(link));
  }

  public List<Entity> ancestors(Entity entity) {
    List<Entity> ancestors = new ArrayList<>();
    for (Row.Edge up = edge(entity, Link.CHILD_OF);
        up != null;
        up = edge(up.target(), Link.CHILD_OF)) {
      ancestors.add(up.target());
    }
    return ancestors;
  }

  public List<Entity> descendants(Entity entity) {
    List<Entity> descendants = new ArrayList<>();
    for (Entity child : sources(entity, Link.CHILD_OF)) {
      descendants.add(child);
      descendants.addAll(descendants(child));
    }
    return descendants;
  }

  /** Some entities and all that they take with them, breadth first. */
  public Set<Entity> withCascade(List<Entity> first) {
    Set<Entity> found = new LinkedHashSet<>();
    Queue<Entity> next = new ArrayDeque<>(first);
    while (!next.isEmpty()) {
      Entity entity = next.remove();
      if (isAlive(entity) && found.add(entity)) {
        for (Link link : Link.values()) {
          if (link.cascades()) {
            next.addAll(sources(entity, link));
          }
        }
      }
    }
    return found;
  }

  public boolean matches(Entity entity, Selection selection) {
    ModelEntity found = entities.get(entity);
    return found != null && selection.matches(found::shows);
  }

  /** A query's matches in handle order. */
  public List<Entity> matching(Selection selection) {
    return living().stream().filter(entity -> matches(entity, selection)).toList();
  }

  /** What a query shows of an entity, or null if it does not match. */
  public Row row(Entity entity, Selection selection) {
    ModelEntity found = entities.get(entity);
    if (found == null || !selection.matches(found::shows)) {
      return null;
    }
    List<Record> values = new ArrayList<>();
    for (Kind kind : selection.components()) {
      values.add(found.shows(kind) ? found.values.get(kind) : null);
    }
    Link link = selection.relation();
    return new Row(entity, values, link == null ? null : edge(entity, link));
  }

  public ModelState copy() {
    ModelState copy = new ModelState(handles.copy());
    entities.forEach((entity, found) -> copy.entities.put(entity, found.copy(Function.identity())));
    copy.singletons.putAll(singletons);
    copy.time = time;
    return copy;
  }

  /** A copy without what a save leaves out. */
  public ModelState saved() {
    ModelState copy = copy();
    copy.entities.values().forEach(ModelEntity::resetTransientFields);
    return copy;
  }

  ModelEntity get(Entity entity) {
    return entities.get(entity);
  }

  void add(Entity entity, ModelEntity data) {
    entities.put(entity, data);
    living = null;
  }

  void remove(Entity entity) {
    entities.remove(entity);
    living = null;
  }

  private Row.Edge edge(Entity source, Link exclusive) {
    Map<Entity, Record> targets = targets(source, exclusive);
    if (targets.isEmpty()) {
      return null;
    }
    Entity target = targets.keySet().iterator().next();
    return new Row.Edge(target, targets.get(target));
  }
}
