package dev.colonnade.internal.world;

import dev.colonnade.internal.storage.Handles;
import dev.colonnade.internal.storage.WorldData;

/** The exceptions for a dead handle or a missing value, which name both. */
final class Misuse {
  private Misuse() {}

  /** Throws unless an entity is alive, for something that {@code verb} would do to a type. */
  static void requireAlive(WorldData data, long entity, String verb, int type) {
    if (!data.entities.isAlive(entity)) {
      data.requireSound();
      throw dead(entity, verb + " " + data.catalog.layout(type).name());
    }
  }

  static IllegalArgumentException dead(long entity, String action) {
    String cause =
        entity == 0
            ? "It stands for no entity, as when a look-up finds nothing or a spawn is dropped."
            : "It was destroyed, or its spawn has not been applied.";
    return new IllegalArgumentException(
        String.format(
            "Cannot %s: %s is not alive. %s Check isAlive first.",
            action, Handles.text(entity), cause));
  }

  static IllegalArgumentException missing(WorldData data, long entity, int type) {
    requireAlive(data, entity, "use", type);
    String name = data.catalog.layout(type).name();
    return new IllegalArgumentException(
        Handles.text(entity) + " has no " + name + ". Check has" + name + " first, or add one.");
  }
}
