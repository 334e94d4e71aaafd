package dev.colonnade.benchmarks.peer.ashley;

import static dev.colonnade.benchmarks.peer.ashley.Components.HEALTH;
import static dev.colonnade.benchmarks.peer.ashley.Components.POSITION;
import static dev.colonnade.benchmarks.peer.ashley.Components.VELOCITY;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntitySystem;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.colonnade.benchmarks.peer.ashley.Components.Health;
import dev.colonnade.benchmarks.peer.ashley.Components.Position;
import dev.colonnade.benchmarks.peer.ashley.Components.Velocity;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.MixedRules;
import dev.colonnade.benchmarks.workload.Workload;

/**
 * The {@link MixedRules} in Ashley. Only the loop that changes entities runs inside an update,
 * which defers its changes. It shares the movers' family, since each family slows every removal.
 */
public final class AshleyMixedTick implements Workload {
  private static final ComponentMapper<Life> LIFE = ComponentMapper.getFor(Life.class);
  private static final ComponentMapper<Spin> SPIN = ComponentMapper.getFor(Spin.class);
  private static final ComponentMapper<Fire> FIRE = ComponentMapper.getFor(Fire.class);

  private final Engine engine = new Engine();
  private final ImmutableArray<Entity> all = engine.getEntitiesFor(Components.MOVERS);
  private final ImmutableArray<Entity> spinning =
      engine.getEntitiesFor(Family.all(Spin.class).get());
  private final ImmutableArray<Entity> healthy =
      engine.getEntitiesFor(Family.all(Health.class).get());
  private final ImmutableArray<Entity> burning =
      engine.getEntitiesFor(Family.all(Health.class, Fire.class).get());

  public AshleyMixedTick(int count) {
    engine.addSystem(new Age());
    for (int number = 0; number < count; number++) {
      int seed = MixedRules.nextSeed(number);
      Entity entity = spawn(seed, MixedRules.firstAge(seed));
      if (MixedRules.startsOnFire(seed)) {
        entity.add(new Fire(MixedRules.HEAT));
      }
    }
  }

  private Entity spawn(int seed, int age) {
    Life life = new Life();
    life.seed = seed;
    life.age = age;
    Entity entity = Components.newMover(seed).add(life);
    if (MixedRules.hasSpin(seed)) {
      entity.add(new Spin());
    }
    if (MixedRules.hasHealth(seed)) {
      entity.add(new Health(MixedRules.FULL_HEALTH));
    }
    engine.addEntity(entity);
    return entity;
  }

  @Override
  public void step() {
    Components.move(all);
    for (int i = 0; i < all.size(); i++) {
      Position p = POSITION.get(all.get(i));
      Velocity v = VELOCITY.get(all.get(i));
      v.x -= p.x * MixedRules.PULL;
      v.y -= p.y * MixedRules.PULL;
      v.z -= p.z * MixedRules.PULL;
    }
    for (int i = 0; i < spinning.size(); i++) {
      Spin spin = SPIN.get(spinning.get(i));
      spin.angle += spin.rate * DELTA;
    }
    for (int i = 0; i < healthy.size(); i++) {
      HEALTH.get(healthy.get(i)).points++;
    }
    for (int i = 0; i < burning.size(); i++) {
      HEALTH.get(burning.get(i)).points -= FIRE.get(burning.get(i)).heat();
    }
    engine.update(DELTA);
  }

  @Override
  public long digest() {
    long sum = 0;
    for (Entity entity : all) {
      Position p = POSITION.get(entity);
      Velocity v = VELOCITY.get(entity);
      float angle = SPIN.has(entity) ? SPIN.get(entity).angle : Digest.ABSENT;
      float health = HEALTH.has(entity) ? HEALTH.get(entity).points : Digest.ABSENT;
      float heat = FIRE.has(entity) ? FIRE.get(entity).heat() : Digest.ABSENT;
      sum += Digest.of(p.x, p.y, p.z, v.x, v.y, v.z, LIFE.get(entity).age, angle, health, heat);
    }
    return sum;
  }

  private final class Age extends EntitySystem {
    @Override
    public void update(float delta) {
      for (int i = 0, count = all.size(); i < count; i++) {
        Entity entity = all.get(i);
        Life life = LIFE.get(entity);
        int age = ++life.age;
        if (MixedRules.dies(age)) {
          engine.removeEntity(entity);
          spawn(MixedRules.nextSeed(life.seed), 0);
        } else if (MixedRules.catchesFire(life.seed, age)) {
          entity.add(new Fire(MixedRules.HEAT));
        } else if (MixedRules.goesOut(age)) {
          entity.remove(Fire.class);
        }
      }
    }
  }

  private static final class Life implements Component {
    int seed;
    int age;
  }

  private static final class Spin implements Component {
    float angle;
    float rate = MixedRules.SPIN_RATE;
  }

  private record Fire(int heat) implements Component {}
}
