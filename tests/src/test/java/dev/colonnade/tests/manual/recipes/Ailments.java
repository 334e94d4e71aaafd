package dev.colonnade.tests.manual.recipes;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.tests.fixture.HealthRef;
import dev.colonnade.tests.manual.recipes.PoisonTest.Poison;

/** The system that the recipe for testing tests. */
final class Ailments {
  private Ailments() {}

  @ForEach
  static void poison(Entity entity, HealthRef health, Poison poison, SwampCommands commands) {
    health.points(health.points() - poison.damage());
    if (health.points() <= 0) {
      commands.destroy(entity);
    }
  }
}
