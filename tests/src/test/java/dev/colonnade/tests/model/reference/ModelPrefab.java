package dev.colonnade.tests.model.reference;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.colonnade.Entity;
import dev.colonnade.EntityPrefab;
import dev.colonnade.dynamic.PrefabBuilder;
import dev.colonnade.tests.model.access.Door;
import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.access.Link;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Copies of some entities, under the handles that they had. It never changes. */
public final class ModelPrefab {
  private final Map<Entity, ModelEntity> members;

  /** The values given to the first member, whose handles are never translated. */
  private final ModelEntity given;

  private ModelPrefab(Map<Entity, ModelEntity> members, ModelEntity given) {
    this.members = members;
    this.given = given;
  }

  /** Copies living entities and the edges among them. */
  public static ModelPrefab capture(ModelState state, List<Entity> entities) {
    Set<Entity> inside = new HashSet<>(entities);
    Map<Entity, ModelEntity> members = new LinkedHashMap<>();
    for (Entity entity : entities) {
      ModelEntity member = state.get(entity).copy(Function.identity());
      member.resetTransientFields();
      member.keepEdgesWithin(inside);
      members.put(entity, member);
    }
    return new ModelPrefab(members, new ModelEntity());
  }

  public int size() {
    return members.size();
  }

  public ModelPrefab with(Kind kind, Record value) {
    ModelPrefab copy = copy(Function.identity(), Function.identity());
    copy.given.values.put(kind, value);
    return copy;
  }

  public ModelPrefab without(Kind kind) {
    ModelPrefab copy = copy(Function.identity(), Function.identity());
    ModelEntity first = copy.members.values().iterator().next();
    first.values.remove(kind);
    first.disabled.remove(kind);
    copy.given.values.remove(kind);
    return copy;
  }

  /** What this is to a world that did not capture it. */
  public ModelPrefab abroad() {
    return copy(this::unlessOutside, Function.identity());
  }

  /** What this is after a save and a load. */
  public ModelPrefab saved() {
    ModelPrefab copy = copy(this::unlessOutside, any -> Entity.NONE);
    copy.given.resetTransientFields();
    return copy;
  }

  /** The same, but with each target's edges in the order in which {@link #build} makes them. */
  public ModelPrefab relinked() {
    ModelPrefab copy = copy(Function.identity(), Function.identity());
    for (Link link : Link.values()) {
      copy.members.values().forEach(member -> member.sources(link).clear());
      members.forEach(
          (source, member) ->
              member
                  .findTargets(link)
                  .keySet()
                  .forEach(target -> copy.members.get(target).sources(link).add(source)));
    }
    return copy;
  }

  /** Makes a real prefab of these entities with a builder. */
  public EntityPrefab build(Door door) {
    PrefabBuilder builder = door.dynamic().newPrefab();
    Map<Entity, ModelEntity> standIns =
        instance(members.keySet().stream().map(unused -> builder.spawn()).toList());
    standIns.forEach(
        (entity, member) -> {
          member.values.values().forEach(value -> builder.add(entity, door.value(value)));
          member.disabled.forEach(kind -> builder.setEnabled(entity, door.type(kind), false));
          for (Link link : Link.values()) {
            member
                .findTargets(link)
                .forEach((target, value) -> builder.addEdge(entity, target, door.value(value)));
          }
        });
    return builder.build();
  }

  /** The members under new handles, which are in their order. */
  Map<Entity, ModelEntity> instance(List<Entity> handles) {
    assertEquals(size(), handles.size(), "entities instantiated");
    Map<Entity, Entity> renamed = new HashMap<>();
    members.keySet().forEach(old -> renamed.put(old, handles.get(renamed.size())));
    Map<Entity, ModelEntity> instance = new LinkedHashMap<>();
    members.forEach(
        (old, member) ->
            instance.put(renamed.get(old), member.copy(it -> renamed.getOrDefault(it, it))));
    if (!handles.isEmpty()) {
      instance.get(handles.get(0)).values.putAll(given.values);
    }
    return instance;
  }

  private Entity unlessOutside(Entity entity) {
    return members.containsKey(entity) ? entity : Entity.NONE;
  }

  private ModelPrefab copy(Function<Entity, Entity> inMembers, Function<Entity, Entity> inGiven) {
    Map<Entity, ModelEntity> copies = new LinkedHashMap<>();
    members.forEach((entity, member) -> copies.put(entity, member.copy(inMembers)));
    return new ModelPrefab(copies, given.copy(inGiven));
  }
}
