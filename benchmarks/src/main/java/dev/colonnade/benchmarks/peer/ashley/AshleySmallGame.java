package dev.colonnade.benchmarks.peer.ashley;

import static dev.colonnade.benchmarks.workload.Workload.DELTA;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import dev.colonnade.benchmarks.peer.ashley.Components.Shield;
import dev.colonnade.benchmarks.peer.ashley.Stats.Stat;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Script;
import dev.colonnade.benchmarks.workload.SmallGame;
import dev.colonnade.benchmarks.workload.SmallGameRules;
import java.util.Arrays;

/** The small game in Ashley. */
public final class AshleySmallGame implements SmallGame {
  private final Engine engine = new Engine();
  private final Influences influences = new Influences(engine);
  private final Entity[] handles;

  public AshleySmallGame(int count) {
    handles = new Entity[count];
    Arrays.setAll(handles, this::spawn);
  }

  private Entity spawn(int number) {
    Entity entity = new Entity();
    Stats.start(number).forEach(entity::add);
    engine.addEntity(entity);
    return entity;
  }

  @Override
  public void tick(Script script) {
    for (int line = 0; line < script.size(); line++) {
      int number = script.number(line);
      Entity entity = handles[number];
      switch (script.change(line)) {
        case ADD_SHIELD -> entity.add(new Shield(number));
        case REMOVE_SHIELD -> entity.remove(Shield.class);
        default -> {
          engine.removeEntity(entity);
          handles[number] = spawn(number);
        }
      }
    }
    influences.run(DELTA);
  }

  @Override
  public long digest() {
    long sum = 0;
    float[] fields = new float[SmallGameRules.STATS + 1];
    for (Entity e : handles) {
      for (int stat = 0; stat < SmallGameRules.STATS; stat++) {
        Stat component = e.getComponent(Stats.TYPES.get(stat));
        fields[stat] = component != null ? component.value : Digest.ABSENT;
      }
      Shield shield = e.getComponent(Shield.class);
      fields[SmallGameRules.STATS] = shield != null ? shield.strength : Digest.ABSENT;
      sum += Digest.of(fields);
    }
    return sum;
  }
}
