package dev.colonnade.tests.model.schema;

import dev.colonnade.Entity;
import dev.colonnade.WorldEvent;

/** An event with fields and one without. */
public final class Events {
  private Events() {}

  @WorldEvent
  public record Hit(Entity target, int amount, String cause) {}

  @WorldEvent
  public record Ping() {}
}
