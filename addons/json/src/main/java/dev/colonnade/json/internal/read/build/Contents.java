package dev.colonnade.json.internal.read.build;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityPrefab;
import dev.colonnade.World;
import dev.colonnade.dynamic.DynamicWorld;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** What a scene spawns. */
public final class Contents {
  private final EntityPrefab entities;
  private final Map<String, Integer> ids;
  private final Singletons singletons;

  Contents(EntityPrefab entities, Map<String, Integer> ids, Singletons singletons) {
    this.entities = entities;
    this.ids = ids;
    this.singletons = singletons;
  }

  public EntityPrefab entities() {
    return entities;
  }

  public Map<String, Entity> spawn(World world) {
    DynamicWorld dynamic = singletons.isEmpty() ? null : DynamicWorld.of(world);
    if (dynamic != null) {
      singletons.check(dynamic);
    }
    EntityList spawned = world.instantiate(entities, new EntityList());
    if (dynamic != null) {
      singletons.set(dynamic, spawned::get);
    }
    Map<String, Entity> named = new LinkedHashMap<>();
    ids.forEach((id, position) -> named.put(id, spawned.get(position)));
    return Collections.unmodifiableMap(named);
  }
}
