package dev.colonnade.tests.manual;

import dev.colonnade.Bundle;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.Maybe;
import dev.colonnade.Query;
import dev.colonnade.Schema;
import dev.colonnade.Singleton;

/** The declarations that the manual's pages share. */
final class Data {
  private Data() {}

  // @start region=components
  @Component
  record Position(float x, float y) {}

  @Component
  record Velocity(float x, float y) {}

  @Component
  record Health(int points) {}

  @Component
  record Frozen() {}

  // @end

  // @start region=bundle
  @Bundle
  record Missile(Position position, Velocity velocity) {}

  // @end

  // @start region=singleton
  @Singleton
  record Score(int points) {}

  // @end

  // @start region=schema
  @Schema({Missile.class, Health.class, Frozen.class, Score.class})
  interface Game {}

  // @end

  // @start region=flattened
  record Vec2(float x, float y) {}

  @Component
  record Body(Vec2 at, String label) {}

  // @end

  // @start region=enableable
  @Component(enableable = true)
  record Stunned() {}

  // @end

  // @start region=shared
  @Component(shared = true)
  record Material(String texture) {}

  // @end

  // @start region=included-schema
  @Schema({Game.class, Body.class, Stunned.class, Material.class})
  interface Arena {}

  // @end

  // @start region=query
  @Query(without = Frozen.class)
  interface Mover {
    Entity entity();

    PositionRef position();

    Velocity velocity();

    @Maybe
    HealthView health();
  }

  // @end

  static Missile missile(float x, float speed) {
    return new Missile(new Position(x, 0), new Velocity(speed, 0));
  }
}
