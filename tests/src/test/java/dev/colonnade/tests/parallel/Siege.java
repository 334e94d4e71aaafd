package dev.colonnade.tests.parallel;

import static dev.colonnade.SystemTask.fence;
import static dev.colonnade.SystemTask.group;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.HandleView;
import dev.colonnade.KeyedRandom;
import dev.colonnade.Run;
import dev.colonnade.Schedule;
import dev.colonnade.Schema;
import dev.colonnade.Singleton;
import dev.colonnade.Time;
import dev.colonnade.tests.fixture.Game;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.HealthRef;
import dev.colonnade.tests.fixture.Living;
import dev.colonnade.tests.fixture.LivingQuery;
import dev.colonnade.tests.fixture.PositionRef;
import dev.colonnade.tests.fixture.Unit;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * A game that uses every feature of schedules. Its choices depend on handles, deltas and the order
 * of walks, so a difference in any of them spreads to the values.
 */
final class Siege implements AutoCloseable {
  static final float STEP = 1 / 60f;

  @Singleton
  public record Sky(long seed, boolean night) {}

  @Schema({Game.class, Sky.class})
  public interface Fort {}

  final FortWorld world = FortWorld.create();
  final Schedule schedule;
  final Set<Thread> threads = ConcurrentHashMap.newKeySet();

  private final int workers;

  /** Starts with an empty world. */
  Siege(int workers) {
    this.workers = workers;
    BooleanSupplier night = () -> world.getSky().night();
    schedule =
        Schedule.builder(world)
            .add(SiegeSystems.turnSky().every(4))
            .add(SiegeSystems.march(this), SiegeSystems.recruit().every(3))
            .add(group("raid", SiegeSystems.shoot(), fence(), SiegeSystems.loot()).when(night))
            .add(group("upkeep", SiegeSystems.starve(), fence()).everySeconds(0.11))
            .add(SiegeSystems.loot().when(() -> !night.getAsBoolean()))
            .seed(() -> world.getSky().seed())
            .workers(workers)
            .build();
  }

  Siege populate(long seed) {
    world.setSky(seed, false);
    KeyedRandom random = KeyedRandom.of(seed);
    for (int i = 0; i < 4_000; i++) {
      world.spawn(Unit.of(random.nextInt(1, 30)));
    }
    return this;
  }

  @Override
  public void close() {
    schedule.close();
  }

  @Run
  static void turnSky(SkyRef sky, KeyedRandom random) {
    sky.set(random.nextLong(), !sky.night());
  }

  @ForEach(parallel = true)
  void march(PositionRef position, Time time, KeyedRandom random) {
    threads.add(Thread.currentThread());
    if (workers > 1 && threads.size() == 1) {
      // On a busy machine the caller could otherwise finish before any worker wakes.
      LockSupport.parkNanos(1_000_000);
    }
    position.x(position.x() + (float) random.nextGaussian() * time.delta());
  }

  @ForEach(parallel = true)
  static void recruit(Entity entity, Health health, Time time, KeyedRandom random, GameCommands x) {
    if (random.nextFloat() < 3 * time.delta()) {
      x.addFollows(x.spawn(Unit.of(health.points() + random.nextInt(5))), entity);
    }
  }

  @ForEach(parallel = true)
  static void shoot(HandleView self, KeyedRandom random, GameCommands x) {
    switch (random.nextInt(40)) {
      case 0 -> x.destroy(self.get());
      case 1 -> x.addStunned(self.get(), random.nextInt(100));
      default -> {}
    }
  }

  @ForEach(parallel = true)
  static void starve(HandleView self, HealthRef health, Time time, GameCommands x) {
    health.points(health.points() - Math.round(20 * time.delta()));
    if (health.points() <= 0) {
      x.destroy(self.get());
    }
  }

  @Run
  static void loot(LivingQuery living, KeyedRandom random) {
    int share = 0;
    for (Living unit : living.shuffled(random)) {
      unit.health().points(unit.health().points() + share++ % 3 - 1);
    }
  }
}
