package dev.colonnade.benchmarks.schedules;

import dev.colonnade.Bundle;
import dev.colonnade.Component;
import dev.colonnade.Schema;

/** The data of this package's programs. */
@Schema({Pond.Fish.class, Pond.Hungry.class})
interface Pond {
  float DELTA = 1 / 60f;

  @Component
  record Depth(float metres) {}

  @Component
  record Swim(float speed) {}

  @Component
  record Age(int ticks) {}

  @Component
  record Hungry() {}

  @Bundle
  record Fish(Depth depth, Swim swim, Age age) {}

  static PondWorld stocked(int fish) {
    PondWorld world = PondWorld.create();
    for (int i = 0; i < fish; i++) {
      world.spawn(new Fish(new Depth(i % 10), new Swim(1), new Age(i % Life.SPAN)));
    }
    world.sync();
    return world;
  }
}
