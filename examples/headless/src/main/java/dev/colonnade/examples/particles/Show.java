package dev.colonnade.examples.particles;

import dev.colonnade.Bundle;
import dev.colonnade.Component;
import dev.colonnade.Query;
import dev.colonnade.Schema;

/** Everything that the particle world holds. Distances are in pixels, and times in seconds. */
@Schema({Show.Fountain.class, Show.Particle.class, Show.Burning.class, Show.Ash.class})
interface Show {
  @Component
  record Position(float x, float y) {}

  @Component
  record Velocity(float x, float y) {}

  @Component
  record Lifetime(float secondsLeft) {}

  @Component
  record Emitter(float angle, float speed, int perTick) {}

  @Component
  record Burning(float fuel) {}

  /** Has burnt out, and cannot catch fire again. */
  @Component
  record Ash() {}

  @Bundle
  record Fountain(Position position, Emitter emitter) {}

  @Bundle
  record Particle(Position position, Velocity velocity, Lifetime lifetime) {}

  @Query(without = {Burning.class, Ash.class})
  interface Droplet {
    Position position();

    Lifetime lifetime();
  }

  @Query
  interface Flame {
    Position position();

    Burning burning();
  }

  @Query(with = Ash.class)
  interface Cinder {
    Position position();
  }
}
