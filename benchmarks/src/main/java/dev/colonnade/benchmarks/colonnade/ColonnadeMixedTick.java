package dev.colonnade.benchmarks.colonnade;

import static dev.colonnade.benchmarks.workload.MixedRules.PULL;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Schedule;
import dev.colonnade.Time;
import dev.colonnade.benchmarks.colonnade.Mixed.Complete;
import dev.colonnade.benchmarks.colonnade.Mixed.Fire;
import dev.colonnade.benchmarks.colonnade.Mixed.Healthy;
import dev.colonnade.benchmarks.colonnade.Mixed.Life;
import dev.colonnade.benchmarks.colonnade.Mixed.Plain;
import dev.colonnade.benchmarks.colonnade.Mixed.Spin;
import dev.colonnade.benchmarks.colonnade.Mixed.Spinning;
import dev.colonnade.benchmarks.colonnade.Motion.Health;
import dev.colonnade.benchmarks.colonnade.Motion.Position;
import dev.colonnade.benchmarks.colonnade.Motion.Velocity;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.MixedRules;
import dev.colonnade.benchmarks.workload.Workload;

/** The {@link MixedRules} in Colonnade, on one thread. */
public final class ColonnadeMixedTick implements Workload {
  private static final int FILL_BATCH = 10_000;

  private final MixedWorld world = MixedWorld.create();
  private final Schedule schedule =
      Schedule.of(
          world,
          MovementSystems.move(),
          ColonnadeMixedTickSystems.pull(),
          ColonnadeMixedTickSystems.spin(),
          ColonnadeMixedTickSystems.heal(),
          ColonnadeMixedTickSystems.burn(),
          ColonnadeMixedTickSystems.age());

  public ColonnadeMixedTick(int count) {
    // Commands fill the world too, so that spawn's calls see one kind of receiver, as in a game
    // that spawns from systems only.
    MixedCommands commands = world.createLocalCommands();
    for (int number = 0; number < count; number++) {
      int seed = MixedRules.nextSeed(number);
      Entity entity = spawn(commands, seed, MixedRules.firstAge(seed));
      if (MixedRules.startsOnFire(seed)) {
        commands.addFire(entity, MixedRules.HEAT);
      }
      if (commands.stats().count() >= FILL_BATCH) {
        world.apply(commands);
      }
    }
    world.apply(commands);
  }

  private static Entity spawn(MixedCommands commands, int seed, int age) {
    Position p = Position.start(seed);
    Velocity v = Velocity.start(seed);
    Life life = new Life(seed, age);
    Spin spin = new Spin(0, MixedRules.SPIN_RATE);
    Health health = new Health(MixedRules.FULL_HEALTH);
    if (MixedRules.hasSpin(seed)) {
      if (MixedRules.hasHealth(seed)) {
        return commands.spawn(new Complete(p, v, life, spin, health));
      }
      return commands.spawn(new Spinning(p, v, life, spin));
    }
    if (MixedRules.hasHealth(seed)) {
      return commands.spawn(new Healthy(p, v, life, health));
    }
    return commands.spawn(new Plain(p, v, life));
  }

  @ForEach
  static void pull(VelocityRef v, Position p) {
    v.set(v.x() - p.x() * PULL, v.y() - p.y() * PULL, v.z() - p.z() * PULL);
  }

  @ForEach
  static void spin(SpinRef spin, Time time) {
    spin.angle(spin.angle() + spin.rate() * time.delta());
  }

  @ForEach
  static void heal(HealthRef health) {
    health.points(health.points() + 1);
  }

  @ForEach
  static void burn(HealthRef health, Fire fire) {
    health.points(health.points() - fire.heat());
  }

  @ForEach
  static void age(Entity entity, LifeRef life, MixedCommands commands) {
    int age = life.age() + 1;
    life.age(age);
    if (MixedRules.dies(age)) {
      commands.destroy(entity);
      spawn(commands, MixedRules.nextSeed(life.seed()), 0);
    } else if (MixedRules.catchesFire(life.seed(), age)) {
      commands.addFire(entity, MixedRules.HEAT);
    } else if (MixedRules.goesOut(age)) {
      commands.removeFire(entity);
    }
  }

  @Override
  public void step() {
    schedule.tick(DELTA);
  }

  @Override
  public long digest() {
    long sum = 0;
    for (Entity e : new MoverQuery(world).entities()) {
      Position p = world.getPosition(e);
      Velocity v = world.getVelocity(e);
      float age = world.getLife(e).age();
      float angle = world.hasSpin(e) ? world.getSpin(e).angle() : Digest.ABSENT;
      float health = world.hasHealth(e) ? world.getHealth(e).points() : Digest.ABSENT;
      float heat = world.hasFire(e) ? world.getFire(e).heat() : Digest.ABSENT;
      sum += Digest.of(p.x(), p.y(), p.z(), v.x(), v.y(), v.z(), age, angle, health, heat);
    }
    return sum;
  }
}
