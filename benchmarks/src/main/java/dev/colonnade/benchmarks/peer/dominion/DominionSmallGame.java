package dev.colonnade.benchmarks.peer.dominion;

import static dev.colonnade.benchmarks.workload.Workload.DELTA;

import dev.colonnade.benchmarks.peer.dominion.Components.Shield;
import dev.colonnade.benchmarks.peer.dominion.Stats.Stat;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Script;
import dev.colonnade.benchmarks.workload.SmallGame;
import dev.colonnade.benchmarks.workload.SmallGameRules;
import dev.dominion.ecs.api.Composition;
import dev.dominion.ecs.api.Dominion;
import dev.dominion.ecs.api.Entity;
import java.util.Arrays;

/** The small game in Dominion. */
public final class DominionSmallGame implements SmallGame {
  private final Dominion world = Components.newWorld();
  private final Composition.ByAdding1AndRemoving<Shield> addShield =
      world.composition().byAdding1AndRemoving(Shield.class);
  private final Composition.ByRemoving removeShield = world.composition().byRemoving(Shield.class);
  private final Entity[] handles;

  public DominionSmallGame(int count) {
    handles = new Entity[count];
    Arrays.setAll(handles, this::spawn);
  }

  private Entity spawn(int number) {
    return world.createEntity(Stats.start(number).toArray());
  }

  @Override
  public void tick(Script script) {
    for (int line = 0; line < script.size(); line++) {
      int number = script.number(line);
      Entity entity = handles[number];
      switch (script.change(line)) {
        case ADD_SHIELD -> world.modifyEntity(addShield.withValue(entity, new Shield(number)));
        case REMOVE_SHIELD -> world.modifyEntity(removeShield.withValue(entity));
        default -> {
          world.deleteEntity(entity);
          handles[number] = spawn(number);
        }
      }
    }
    Influences.run(world, DELTA);
  }

  @Override
  public long digest() {
    long sum = 0;
    float[] fields = new float[SmallGameRules.STATS + 1];
    for (Entity e : handles) {
      for (int stat = 0; stat < SmallGameRules.STATS; stat++) {
        Class<? extends Stat> type = Stats.TYPES.get(stat);
        fields[stat] = e.has(type) ? e.get(type).value : Digest.ABSENT;
      }
      fields[SmallGameRules.STATS] =
          e.has(Shield.class) ? e.get(Shield.class).strength : Digest.ABSENT;
      sum += Digest.of(fields);
    }
    return sum;
  }
}
