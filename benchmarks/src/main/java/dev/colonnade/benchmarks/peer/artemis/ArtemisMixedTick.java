package dev.colonnade.benchmarks.peer.artemis;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import dev.colonnade.benchmarks.peer.artemis.PlainComponents.Fire;
import dev.colonnade.benchmarks.peer.artemis.PlainComponents.Health;
import dev.colonnade.benchmarks.peer.artemis.PlainComponents.Life;
import dev.colonnade.benchmarks.peer.artemis.PlainComponents.Position;
import dev.colonnade.benchmarks.peer.artemis.PlainComponents.Spin;
import dev.colonnade.benchmarks.peer.artemis.PlainComponents.Velocity;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.MixedRules;
import dev.colonnade.benchmarks.workload.Workload;

/** The {@link MixedRules} in artemis-odb, which settles a system's changes when it ends. */
public final class ArtemisMixedTick implements Workload {
  private final World world =
      new World(
          new WorldConfiguration()
              .setSystem(new Move())
              .setSystem(new Pull())
              .setSystem(new Turn())
              .setSystem(new Heal())
              .setSystem(new Burn())
              .setSystem(new Age()));
  private final ComponentMapper<Position> positions = world.getMapper(Position.class);
  private final ComponentMapper<Velocity> velocities = world.getMapper(Velocity.class);
  private final ComponentMapper<Life> lives = world.getMapper(Life.class);
  private final ComponentMapper<Spin> spins = world.getMapper(Spin.class);
  private final ComponentMapper<Health> healths = world.getMapper(Health.class);
  private final ComponentMapper<Fire> fires = world.getMapper(Fire.class);
  private final Archetype plain =
      new ArchetypeBuilder().add(Position.class).add(Velocity.class).add(Life.class).build(world);
  private final Archetype spinning = new ArchetypeBuilder(plain).add(Spin.class).build(world);
  private final Archetype healthy = new ArchetypeBuilder(plain).add(Health.class).build(world);
  private final Archetype both = new ArchetypeBuilder(spinning).add(Health.class).build(world);
  private final Move move = world.getSystem(Move.class);

  public ArtemisMixedTick(int count) {
    for (int number = 0; number < count; number++) {
      int seed = MixedRules.nextSeed(number);
      int entity = spawn(seed, MixedRules.firstAge(seed));
      if (MixedRules.startsOnFire(seed)) {
        fires.create(entity).heat = MixedRules.HEAT;
      }
    }
    // With the systems off, processing the world only settles its changes.
    world.getSystems().forEach(system -> system.setEnabled(false));
    world.process();
    world.getSystems().forEach(system -> system.setEnabled(true));
  }

  private int spawn(int seed, int age) {
    boolean hasSpin = MixedRules.hasSpin(seed);
    boolean hasHealth = MixedRules.hasHealth(seed);
    int entity =
        world.create(hasSpin ? (hasHealth ? both : spinning) : (hasHealth ? healthy : plain));
    positions.get(entity).start(seed);
    velocities.get(entity).start(seed);
    Life life = lives.get(entity);
    life.seed = seed;
    life.age = age;
    if (hasSpin) {
      Spin spin = spins.get(entity);
      spin.angle = 0;
      spin.rate = MixedRules.SPIN_RATE;
    }
    if (hasHealth) {
      healths.get(entity).points = MixedRules.FULL_HEALTH;
    }
    return entity;
  }

  @Override
  public void step() {
    world.process();
  }

  @Override
  public long digest() {
    long sum = 0;
    IntBag all = move.getEntityIds();
    for (int i = 0; i < all.size(); i++) {
      int entity = all.get(i);
      Position p = positions.get(entity);
      Velocity v = velocities.get(entity);
      float angle = spins.has(entity) ? spins.get(entity).angle : Digest.ABSENT;
      float health = healths.has(entity) ? healths.get(entity).points : Digest.ABSENT;
      float heat = fires.has(entity) ? fires.get(entity).heat : Digest.ABSENT;
      sum += Digest.of(p.x, p.y, p.z, v.x, v.y, v.z, lives.get(entity).age, angle, health, heat);
    }
    return sum;
  }

  private final class Move extends ArrayLoopSystem {
    Move() {
      super(Aspect.all(Position.class, Velocity.class));
    }

    @Override
    void loop(int[] ids, int count) {
      for (int i = 0; i < count; i++) {
        Position p = positions.get(ids[i]);
        Velocity v = velocities.get(ids[i]);
        p.x += v.x * DELTA;
        p.y += v.y * DELTA;
        p.z += v.z * DELTA;
      }
    }
  }

  private final class Pull extends ArrayLoopSystem {
    Pull() {
      super(Aspect.all(Position.class, Velocity.class));
    }

    @Override
    void loop(int[] ids, int count) {
      for (int i = 0; i < count; i++) {
        Position p = positions.get(ids[i]);
        Velocity v = velocities.get(ids[i]);
        v.x -= p.x * MixedRules.PULL;
        v.y -= p.y * MixedRules.PULL;
        v.z -= p.z * MixedRules.PULL;
      }
    }
  }

  private final class Turn extends ArrayLoopSystem {
    Turn() {
      super(Aspect.all(Spin.class));
    }

    @Override
    void loop(int[] ids, int count) {
      for (int i = 0; i < count; i++) {
        Spin spin = spins.get(ids[i]);
        spin.angle += spin.rate * DELTA;
      }
    }
  }

  private final class Heal extends ArrayLoopSystem {
    Heal() {
      super(Aspect.all(Health.class));
    }

    @Override
    void loop(int[] ids, int count) {
      for (int i = 0; i < count; i++) {
        healths.get(ids[i]).points++;
      }
    }
  }

  private final class Burn extends ArrayLoopSystem {
    Burn() {
      super(Aspect.all(Health.class, Fire.class));
    }

    @Override
    void loop(int[] ids, int count) {
      for (int i = 0; i < count; i++) {
        healths.get(ids[i]).points -= fires.get(ids[i]).heat;
      }
    }
  }

  private final class Age extends ArrayLoopSystem {
    Age() {
      super(Aspect.all(Life.class));
    }

    @Override
    void loop(int[] ids, int count) {
      for (int i = 0; i < count; i++) {
        int entity = ids[i];
        Life life = lives.get(entity);
        int age = ++life.age;
        if (MixedRules.dies(age)) {
          world.delete(entity);
          spawn(MixedRules.nextSeed(life.seed), 0);
        } else if (MixedRules.catchesFire(life.seed, age)) {
          fires.create(entity).heat = MixedRules.HEAT;
        } else if (MixedRules.goesOut(age)) {
          fires.remove(entity);
        }
      }
    }
  }
}
