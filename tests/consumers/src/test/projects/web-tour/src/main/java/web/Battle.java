package web;

import static web.Check.*;
import static web.Game.ship;

import dev.colonnade.*;
import java.io.*;
import web.Game.*;

/** A seeded run, which must repeat after a rollback and after a load. */
final class Battle {
  // Enough for a save of several blocks, and for several partitions.
  private static final int SHIPS = 2000;
  private static final int TICKS = 10;

  private final SystemTask systems;

  private Battle(SystemTask... systems) {
    this.systems = SystemTask.group("battle", systems);
  }

  static Battle withoutFloatArithmetic() {
    return new Battle(BattleSystems.wound(), BattleSystems.resample());
  }

  static Battle withFloatArithmetic() {
    Crowd crowd = new Crowd();
    return new Battle(
        BattleSystems.wound(),
        BattleSystems.steer(),
        CrowdSystems.locate(crowd),
        CrowdSystems.avoid(crowd),
        BattleSystems.glide());
  }

  @ForEach(parallel = true)
  static void wound(Entity ship, HealthRef health, KeyedRandom random, GameCommands commands) {
    health.points(health.points() - random.nextInt(1, 4));
    if (health.points() <= 0) {
      commands.destroy(ship);
      commands.addShield(commands.spawn(ship(random.nextInt(100), 20)), random.nextInt());
    }
  }

  @ForEach(parallel = true)
  static void resample(SampleRef sample, KeyedRandom random) {
    sample.large(sample.large() * 31 + random.nextLong(1L << 50));
    sample.precise(sample.precise() / 3 + random.nextGaussian() + random.nextDouble(-1, 1));
  }

  @ForEach(parallel = true)
  static void steer(VelocityRef velocity, KeyedRandom random) {
    velocity.set(
        velocity.x() * 0.9f + random.nextFloat(-0.3f, 0.7f),
        velocity.y() / 1.1f + (float) random.nextGaussian());
  }

  @ForEach(parallel = true)
  static void glide(MoverQuery.Batch batch, Time time) {
    float[] x = batch.position().x();
    float[] speed = batch.velocity().x();
    for (int row = batch.from(); row < batch.to(); row++) {
      x[row] += speed[row] * time.delta();
    }
  }

  GameWorld fight() throws IOException {
    GameWorld world = populate();
    advance(world);
    Checkpoint halfway = world.checkpoint();
    GameWorld loaded = GameWorld.create();
    loaded.load(Copies.saved(halfway::save));
    long checksum = advance(world);

    world.restore(halfway);
    equal(advance(world), checksum);
    equal(advance(loaded), checksum);
    world.checkpointInto(halfway);
    equal(halfway.time().tickCount(), 2L * TICKS);
    return world;
  }

  private long advance(GameWorld world) {
    try (Schedule schedule = Schedule.builder(world).add(systems).seed(42).build()) {
      for (int tick = 0; tick < TICKS; tick++) {
        schedule.tick(1 / 60f);
      }
    }
    return world.checksum();
  }

  private static GameWorld populate() {
    GameWorld world = GameWorld.create();
    KeyedRandom random = KeyedRandom.of(7);
    Entity previous = world.spawn();
    for (int i = 0; i < SHIPS; i++) {
      Entity ship = world.spawn(ship(random.nextInt(100), random.nextInt(1, 100)));
      world.add(ship, sample(random, previous));
      // Names of several lengths leave the columns after them at every alignment in a save.
      world.addPaint(ship, "x".repeat(i % 9), 0.1f);
      if (i % 7 == 0) {
        world.addChases(ship, previous, i);
        world.addNotes(ship, new Lines("line " + i, random.nextLong()), null);
      }
      previous = ship;
    }
    return world;
  }

  private static Sample sample(KeyedRandom random, Entity friend) {
    int bits = random.nextInt();
    return new Sample(
        random.nextBoolean(),
        (byte) bits,
        (short) bits,
        (char) bits,
        bits,
        random.nextLong(),
        bits % 5 == 0 ? Float.NaN : random.nextFloat(),
        random.nextDouble(),
        Mood.values()[bits & 1],
        friend,
        bits % 3 == 0 ? null : "\ud800" + bits);
  }
}
