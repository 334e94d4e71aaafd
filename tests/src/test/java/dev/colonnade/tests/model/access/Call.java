package dev.colonnade.tests.model.access;

import dev.colonnade.Entity;

/**
 * The arguments of one call of a hook. What is gained has nothing before it, and what is lost has
 * nothing after it. Only an edge has a target, and singletons and events have no entity.
 */
public record Call(Entity entity, Entity target, Record before, Record after) {
  public Call(Entity entity, Record before, Record after) {
    this(entity, Entity.NONE, before, after);
  }
}
