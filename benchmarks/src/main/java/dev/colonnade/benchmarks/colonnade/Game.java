package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.Bundle;
import dev.colonnade.Component;
import dev.colonnade.Query;
import dev.colonnade.Schema;
import dev.colonnade.benchmarks.colonnade.Motion.Position;
import dev.colonnade.benchmarks.colonnade.Motion.Velocity;
import dev.colonnade.benchmarks.workload.CrowdRules;

/** The one schema of the everyday rows, as a game has one. */
@Schema({
  Game.Walker.class,
  Game.Brute.class,
  Game.Guard.class,
  Game.Raider.class,
  Game.Bird.class,
  Game.Bat.class,
  Game.Escort.class,
  Game.Bomber.class,
  Game.Shield.class,
  Game.Poison.class,
  Kinds.class
})
interface Game {
  @Component
  record Goal(float x, float y, float z, float speed) {
    static Goal start(int number) {
      return new Goal(
          CrowdRules.goalX(number),
          CrowdRules.goalY(number),
          CrowdRules.goalZ(number),
          CrowdRules.speed(number));
    }
  }

  @Component
  record Shield(float strength, int ticks) {}

  @Component
  record Poison(float damage, int ticks) {}

  @Component
  record Hostile() {}

  @Component
  record Armed() {}

  @Component
  record Flying() {}

  @Bundle
  record Walker(Position position, Velocity velocity, Goal goal) {}

  @Bundle
  record Brute(Position position, Velocity velocity, Goal goal, Hostile hostile) {}

  @Bundle
  record Guard(Position position, Velocity velocity, Goal goal, Armed armed) {}

  @Bundle
  record Raider(Position position, Velocity velocity, Goal goal, Hostile hostile, Armed armed) {}

  @Bundle
  record Bird(Position position, Velocity velocity, Goal goal, Flying flying) {}

  @Bundle
  record Bat(Position position, Velocity velocity, Goal goal, Hostile hostile, Flying flying) {}

  @Bundle
  record Escort(Position position, Velocity velocity, Goal goal, Armed armed, Flying flying) {}

  @Bundle
  record Bomber(
      Position position,
      Velocity velocity,
      Goal goal,
      Hostile hostile,
      Armed armed,
      Flying flying) {}

  @Query
  interface Boid {
    PositionRef position();

    VelocityRef velocity();

    GoalRef goal();
  }
}
