package dev.colonnade.benchmarks.peer.dominion;

import dev.colonnade.benchmarks.peer.dominion.Components.Health;
import dev.colonnade.benchmarks.peer.dominion.Components.Position;
import dev.colonnade.benchmarks.peer.dominion.Components.Velocity;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.MixedRules;
import dev.colonnade.benchmarks.workload.Workload;
import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import java.util.ArrayList;
import java.util.List;

/**
 * The {@link MixedRules} in Dominion. Its changes are immediate, and a walk would meet a moved
 * entity twice, so those due for a change are listed during the walk and changed after it.
 */
public final class DominionMixedTick implements Workload {
  private static final Fire FIRE = new Fire(MixedRules.HEAT);

  private final Dominion world = Components.newWorld();
  private final Composition compositions = world.composition();
  private final Composition.Of3<Position, Velocity, Life> plain =
      compositions.of(Position.class, Velocity.class, Life.class);
  private final Composition.Of4<Position, Velocity, Life, Spin> spinning =
      compositions.of(Position.class, Velocity.class, Life.class, Spin.class);
  private final Composition.Of4<Position, Velocity, Life, Health> healthy =
      compositions.of(Position.class, Velocity.class, Life.class, Health.class);
  private final Composition.Of5<Position, Velocity, Life, Spin, Health> both =
      compositions.of(Position.class, Velocity.class, Life.class, Spin.class, Health.class);
  private final Composition.ByAdding1AndRemoving<Fire> ignite =
      compositions.byAdding1AndRemoving(Fire.class);
  private final Composition.ByRemoving putOut = compositions.byRemoving(Fire.class);
  private final List<Entity> due = new ArrayList<>();

  public DominionMixedTick(int count) {
    for (int number = 0; number < count; number++) {
      int seed = MixedRules.nextSeed(number);
      Entity entity = spawn(seed, MixedRules.firstAge(seed));
      if (MixedRules.startsOnFire(seed)) {
        world.modifyEntity(ignite.withValue(entity, FIRE));
      }
    }
  }

  private Entity spawn(int seed, int age) {
    Position p = new Position(seed);
    Velocity v = new Velocity(seed);
    Life life = new Life(seed, age);
    if (!MixedRules.hasHealth(seed)) {
      return world.createPreparedEntity(
          MixedRules.hasSpin(seed)
              ? spinning.withValue(p, v, life, new Spin())
              : plain.withValue(p, v, life));
    }
    Health health = new Health(MixedRules.FULL_HEALTH);
    return world.createPreparedEntity(
        MixedRules.hasSpin(seed)
            ? both.withValue(p, v, life, new Spin(), health)
            : healthy.withValue(p, v, life, health));
  }

  @Override
  public void step() {
    Components.move(world);
    pull();
    spin();
    heal();
    burn();
    age();
    changeThoseDue();
  }

  private void pull() {
    for (var match : world.findCompositionsWith(Position.class, Velocity.class)) {
      Position p = match.comp1();
      Velocity v = match.comp2();
      v.x -= p.x * MixedRules.PULL;
      v.y -= p.y * MixedRules.PULL;
      v.z -= p.z * MixedRules.PULL;
    }
  }

  private void spin() {
    for (Spin spin : world.findCompositionsWith(Spin.class)) {
      spin.angle += spin.rate * DELTA;
    }
  }

  private void heal() {
    for (Health health : world.findCompositionsWith(Health.class)) {
      health.points++;
    }
  }

  private void burn() {
    for (var match : world.findCompositionsWith(Health.class, Fire.class)) {
      match.comp1().points -= match.comp2().heat();
    }
  }

  private void age() {
    for (var match : world.findEntitiesWith(Life.class)) {
      Life life = match.comp();
      int age = ++life.age;
      if (MixedRules.dies(age)
          || MixedRules.catchesFire(life.seed, age)
          || MixedRules.goesOut(age)) {
        due.add(match.entity());
      }
    }
  }

  private void changeThoseDue() {
    for (Entity entity : due) {
      Life life = entity.get(Life.class);
      if (MixedRules.dies(life.age)) {
        world.deleteEntity(entity);
        spawn(MixedRules.nextSeed(life.seed), 0);
      } else {
        world.modifyEntity(
            MixedRules.goesOut(life.age)
                ? putOut.withValue(entity)
                : ignite.withValue(entity, FIRE));
      }
    }
    due.clear();
  }

  @Override
  public long digest() {
    long sum = 0;
    for (var match : world.findEntitiesWith(Position.class, Velocity.class, Life.class)) {
      Entity entity = match.entity();
      Position p = match.comp1();
      Velocity v = match.comp2();
      float angle = entity.has(Spin.class) ? entity.get(Spin.class).angle : Digest.ABSENT;
      float health = entity.has(Health.class) ? entity.get(Health.class).points : Digest.ABSENT;
      float heat = entity.has(Fire.class) ? entity.get(Fire.class).heat() : Digest.ABSENT;
      sum += Digest.of(p.x, p.y, p.z, v.x, v.y, v.z, match.comp3().age, angle, health, heat);
    }
    return sum;
  }

  private static final class Life {
    final int seed;
    int age;

    Life(int seed, int age) {
      this.seed = seed;
      this.age = age;
    }
  }

  private static final class Spin {
    float angle;
    float rate = MixedRules.SPIN_RATE;
  }

  private record Fire(int heat) {}
}
