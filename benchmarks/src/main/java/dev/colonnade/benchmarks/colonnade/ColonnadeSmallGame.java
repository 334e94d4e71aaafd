package dev.colonnade.benchmarks.colonnade;

import static dev.colonnade.benchmarks.workload.Workload.DELTA;

import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import dev.colonnade.benchmarks.workload.CrowdRules;
import dev.colonnade.benchmarks.workload.Digest;
import dev.colonnade.benchmarks.workload.Script;
import dev.colonnade.benchmarks.workload.SmallGame;
import java.util.Arrays;

/** The small game in Colonnade: a local buffer, and a schedule on one thread. */
public final class ColonnadeSmallGame implements SmallGame {
  private final GameWorld world = GameWorld.create();
  private final GameCommands commands = world.createLocalCommands();
  private final Schedule schedule = Schedule.of(world, Influences.tasks());
  private final Entity[] handles;

  public ColonnadeSmallGame(int count) {
    handles = new Entity[count];
    Arrays.setAll(handles, number -> Kinds.spawn(commands, number));
    world.apply(commands);
  }

  GameWorld world() {
    return world;
  }

  @Override
  public void tick(Script script) {
    for (int line = 0; line < script.size(); line++) {
      int number = script.number(line);
      Entity entity = handles[number];
      switch (script.change(line)) {
        case ADD_SHIELD -> commands.addShield(entity, (float) number, CrowdRules.SHIELD_TICKS);
        case REMOVE_SHIELD -> commands.removeShield(entity);
        default -> {
          commands.destroy(entity);
          handles[number] = Kinds.spawn(commands, number);
        }
      }
    }
    world.apply(commands);
    schedule.tick(DELTA);
  }

  @Override
  public long digest() {
    long sum = 0;
    for (Entity e : handles) {
      sum +=
          Digest.of(
              world.hasEnergy(e) ? world.getEnergy(e).value() : Digest.ABSENT,
              world.hasHeat(e) ? world.getHeat(e).value() : Digest.ABSENT,
              world.hasHunger(e) ? world.getHunger(e).value() : Digest.ABSENT,
              world.hasMana(e) ? world.getMana(e).value() : Digest.ABSENT,
              world.hasMorale(e) ? world.getMorale(e).value() : Digest.ABSENT,
              world.hasStamina(e) ? world.getStamina(e).value() : Digest.ABSENT,
              world.hasShield(e) ? world.getShield(e).strength() : Digest.ABSENT);
    }
    return sum;
  }
}
