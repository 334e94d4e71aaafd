package dev.colonnade.meadow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicWorld;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SimulationTest {
  private final Simulation meadow = new Simulation(600);
  private final MeadowWorld world = meadow.world;
  private final DynamicWorld door = DynamicWorld.of(world);

  @AfterEach
  void close() {
    meadow.close();
  }

  @Test
  void birthsReplaceDeathsWhileHoneyIsMadeAndWaspsHunt() {
    world.setBrood(600, 900);
    for (int generation = 0; generation < 2; generation++) {
      run(1000);
      assertThat(having("Bee").size()).isBetween(480, 660);
    }

    assertThat(world.getCensus().died()).isGreaterThan(1200);
    assertThat(having("Comb")).allMatch(comb -> world.getComb(comb).honey() > 0);
    assertThat(having("Wasp")).allMatch(wasp -> world.getWasp(wasp).caught() > 0);
  }

  @Test
  void aRestoredMeadowReplaysToTheSameChecksum() {
    run(300);
    Checkpoint earlier = world.checkpoint();
    run(200);
    long played = world.checksum();

    world.restore(earlier);
    run(200);

    assertThat(world.checksum()).isEqualTo(played);
  }

  @Test
  void theMeadowRunsOnWhateverThePageAddsRemovesOrDestroys() {
    List<DynamicType> components =
        door.types().stream().filter(type -> type.kind() == DynamicType.Kind.COMPONENT).toList();
    Random random = new Random(1);
    run(300);

    for (int edit = 0; edit < 300; edit++) {
      EntityList holders = having(components.get(random.nextInt(components.size())).name());
      DynamicType type = components.get(random.nextInt(components.size()));
      if (!holders.isEmpty()) {
        Entity entity = holders.get(random.nextInt(holders.size()));
        if (edit % 10 == 0) {
          world.destroy(entity);
        } else if (door.has(entity, type)) {
          door.remove(entity, type);
        } else {
          door.add(entity, type.defaults());
        }
      }
      run(3);
    }

    assertThat(having("Visits")).isNotEmpty();
  }

  private EntityList having(String type) {
    return door.query(List.of(door.type(type)), List.of()).entities();
  }

  private void run(int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      meadow.tick();
    }
  }
}
