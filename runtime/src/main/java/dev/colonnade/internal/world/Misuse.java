package dev.colonnade.internal.world;

import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.Handles;

/** The exceptions for a dead handle or a missing value, which name both. */
final class Misuse {
  private Misuse() {}

  /** Throws unless an entity is alive, for something that {@code verb} would do to a type. */
  static void requireAlive(Entities storage, long entity, String verb, int type) {
    if (!storage.isAlive(entity)) {
      throw dead(entity, verb + " " + storage.catalog().layout(type).name());
    }
  }

  static IllegalArgumentException dead(long entity, String action) {
    return new IllegalArgumentException(
        "Cannot "
            + action
            + ": "
            + Handles.text(entity)
            + " is not alive. It was destroyed, or its spawn has not been applied. Check isAlive"
            + " first.");
  }

  static IllegalArgumentException missing(Entities storage, long entity, int type) {
    requireAlive(storage, entity, "use", type);
    String name = storage.catalog().layout(type).name();
    return new IllegalArgumentException(
        Handles.text(entity) + " has no " + name + ". Check has" + name + " first, or add one.");
  }
}
