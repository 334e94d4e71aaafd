package dev.colonnade.tests.model.access;

import dev.colonnade.Entity;

/**
 * One call of a hook. An add has nothing before it, a remove has nothing after it, and only an edge
 * has a target.
 */
public record Event(Topic topic, Entity entity, Entity target, Record before, Record after) {
  public Event(Kind kind, Entity entity, Record before, Record after) {
    this(kind, entity, Entity.NONE, before, after);
  }
}
