package dev.colonnade.benchmarks.colonnade;

import dev.colonnade.Bundle;
import dev.colonnade.Component;
import dev.colonnade.Schema;
import dev.colonnade.benchmarks.colonnade.Motion.Health;
import dev.colonnade.benchmarks.colonnade.Motion.Position;
import dev.colonnade.benchmarks.colonnade.Motion.Velocity;

/** The schema of the mixed tick. */
@Schema({
  Motion.class,
  Mixed.Fire.class,
  Mixed.Plain.class,
  Mixed.Spinning.class,
  Mixed.Healthy.class,
  Mixed.Complete.class
})
interface Mixed {
  @Component
  record Life(int seed, int age) {}

  @Component
  record Spin(float angle, float rate) {}

  @Component
  record Fire(int heat) {}

  @Bundle
  record Plain(Position position, Velocity velocity, Life life) {}

  @Bundle
  record Spinning(Position position, Velocity velocity, Life life, Spin spin) {}

  @Bundle
  record Healthy(Position position, Velocity velocity, Life life, Health health) {}

  @Bundle
  record Complete(Position position, Velocity velocity, Life life, Spin spin, Health health) {}
}
