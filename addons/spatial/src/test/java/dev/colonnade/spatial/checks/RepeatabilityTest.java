package dev.colonnade.spatial.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Bundle;
import dev.colonnade.Checkpoint;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.KeyedRandom;
import dev.colonnade.Query;
import dev.colonnade.Run;
import dev.colonnade.Schedule;
import dev.colonnade.Schema;
import dev.colonnade.spatial.Axis;
import dev.colonnade.spatial.Grid2;
import dev.colonnade.spatial.Neighbour;
import dev.colonnade.spatial.Pair;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;

/** Runs a swarm whose every value depends on the order in which neighbours come. */
class RepeatabilityTest {
  private static final int SIDE = 300;

  @Component
  record Spot(float x, float y) {}

  @Component
  record Memory(long hash) {}

  @Bundle
  record Midge(Spot spot, Memory memory) {}

  @Query
  interface Flying {
    Entity entity();

    Spot spot();
  }

  @Schema(Midge.class)
  interface Swarm {}

  static final class Swarming {
    final Set<Thread> searchers = ConcurrentHashMap.newKeySet();
    private final Grid2 grid = new Grid2(6, Axis.wrapping(0, SIDE), Axis.unbounded());

    @Run
    void locate(FlyingQuery all) {
      grid.clear();
      all.forEach(one -> grid.add(one.entity(), one.spot().x(), one.spot().y()));
      grid.build();
    }

    @ForEach(parallel = true)
    void look(Entity self, SpotRef spot, MemoryRef memory) {
      searchers.add(Thread.currentThread());
      for (Neighbour other : grid.within(spot.x(), spot.y(), 6)) {
        memory.hash(memory.hash() * 31 + other.entity().bits());
      }
      for (Neighbour other : grid.nearest(spot.x(), spot.y(), 3).except(self)) {
        spot.set(spot.x() + other.dy() / 2, spot.y() * 0.999f - other.dx() / 2);
      }
    }

    @Run
    void collide(SwarmWorld world, KeyedRandom random) {
      for (Pair pair : grid.pairs(0.5f)) {
        if (world.isAlive(pair.first().entity()) && world.destroy(pair.second().entity())) {
          hatch(world, random);
        }
      }
    }
  }

  private final SwarmWorld world = newSwarm();
  private final Swarming swarming = new Swarming();

  @Test
  void anyNumberOfWorkersGivesOneResult() {
    assertThat(run(world, swarming, 4, 8)).isEqualTo(run(newSwarm(), new Swarming(), 1, 8));
    assertThat(swarming.searchers).hasSizeGreaterThan(1);
  }

  @Test
  void ticksThatWereRolledBackLeaveNoTraceInTheGrid() {
    Checkpoint start = world.checkpoint();
    world.spawn(new Midge(new Spot(5, 1e9f), new Memory(0)));
    long detour = run(world, swarming, 2, 4);
    world.restore(start);

    assertThat(run(world, swarming, 2, 4))
        .isEqualTo(run(newSwarm(), new Swarming(), 1, 4))
        .isNotEqualTo(detour);
  }

  @Test
  void aLoadedWorldGoesOnWithANewGrid() throws IOException {
    run(world, swarming, 1, 3);
    ByteArrayOutputStream save = new ByteArrayOutputStream();
    world.save(save);
    SwarmWorld loaded = SwarmWorld.create();
    loaded.load(new ByteArrayInputStream(save.toByteArray()));

    assertThat(run(loaded, new Swarming(), 2, 3)).isEqualTo(run(world, swarming, 1, 3));
  }

  private static long run(SwarmWorld world, Swarming swarming, int workers, int ticks) {
    try (Schedule schedule =
        Schedule.builder(world)
            .add(
                SwarmingSystems.locate(swarming),
                SwarmingSystems.look(swarming),
                SwarmingSystems.collide(swarming))
            .workers(workers)
            .build()) {
      for (int tick = 0; tick < ticks; tick++) {
        schedule.tick(1);
      }
    }
    return world.checksum();
  }

  private static SwarmWorld newSwarm() {
    SwarmWorld world = SwarmWorld.create();
    KeyedRandom random = KeyedRandom.of(1);
    for (int i = 0; i < 10_000; i++) {
      hatch(world, random);
    }
    return world;
  }

  private static void hatch(SwarmWorld world, KeyedRandom random) {
    world.spawn(new Midge(new Spot(random.nextFloat(SIDE), random.nextFloat(SIDE)), new Memory(0)));
  }
}
