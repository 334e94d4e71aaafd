package dev.colonnade.inspector.browser;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;

final class Chores {
  private Chores() {}

  @ForEach(parallel = true)
  static void walk(PositionRef position, SpeedView speed) {
    position.x(position.x() + speed.x());
  }

  @ForEach(parallel = true)
  static void grow(Entity entity, CoatView coat, FarmCommands commands) {
    commands.addCoat(entity, coat.shade(), coat.length() + 1);
  }
}
