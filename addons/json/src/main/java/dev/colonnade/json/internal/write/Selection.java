package dev.colonnade.json.internal.write;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.World;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicWorld;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a file holds of a world: all of it, or some entities and the edges among them. */
final class Selection {
  private final World world;
  private final DynamicWorld data;
  private final EntityList entities;
  private final @Nullable Set<Entity> members;

  /** Selects the listed entities, or without a list the whole world. */
  Selection(World world, DynamicWorld data, @Nullable EntityList listed) {
    this.world = world;
    this.data = data;
    entities = listed == null ? data.query(List.of(), List.of()).entities() : listed;
    members = listed == null ? null : membersOf(listed, world);
  }

  EntityList entities() {
    return entities;
  }

  List<DynamicType> singletons() {
    return members != null
        ? List.of()
        : data.types().stream()
            .filter(type -> type.kind() == DynamicType.Kind.SINGLETON && !type.isTransient())
            .toList();
  }

  Entity parentOf(Entity child) {
    Entity parent = world.parentOf(child);
    return members == null || members.contains(parent) ? parent : Entity.NONE;
  }

  EntityList childrenOf(Entity parent) {
    return selected(world.childrenOf(parent));
  }

  EntityList targets(Entity source, DynamicType relation) {
    return selected(data.targets(source, relation));
  }

  private EntityList selected(EntityList all) {
    if (members == null) {
      return all;
    }
    EntityList selected = new EntityList();
    for (Entity entity : all) {
      if (members.contains(entity)) {
        selected.add(entity);
      }
    }
    return selected;
  }

  private static Set<Entity> membersOf(EntityList listed, World world) {
    Set<Entity> members = new HashSet<>();
    for (Entity entity : listed) {
      if (!world.isAlive(entity)) {
        throw new IllegalArgumentException(
            "Cannot write the scene: " + entity + " is not alive. List only living entities.");
      }
      if (!members.add(entity)) {
        throw new IllegalArgumentException(
            "Cannot write the scene: the list holds " + entity + " twice. List each entity once.");
      }
    }
    return members;
  }
}
