package dev.colonnade.inspector.server;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;

final class Life {
  private Life() {}

  @ForEach(parallel = true)
  static void walk(Entity entity, PositionView position, TownCommands commands) {
    commands.addPosition(entity, position.atX() + 1, position.atY());
  }

  @ForEach(parallel = true)
  static void ail(Entity entity, HealthRef health, TownCommands commands) {
    health.points(health.points() - 1);
    if (health.points() == 0) {
      commands.destroy(entity);
    }
  }
}
