package dev.colonnade.tests.rollback;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import dev.colonnade.Time;
import dev.colonnade.tests.fixture.Cargo;
import dev.colonnade.tests.fixture.Colony;
import dev.colonnade.tests.fixture.Crate;
import dev.colonnade.tests.fixture.Frozen;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.ThawedQuery;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.WorldDump;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CheckpointsTest extends WorldFixture {
  @Test
  void restoreBringsBackEverythingAndCanBeRepeated() {
    GameWorld colony = Colony.populate(1, 500);
    try (Schedule schedule = Colony.schedule(colony).build()) {
      schedule.tick(1);
      schedule.tick(1);
      Checkpoint checkpoint = colony.checkpoint();
      WorldDump saved = WorldDump.of(colony);

      for (Runnable damage :
          List.<Runnable>of(
              () -> schedule.tick(1), colony::clear, colony::trim, () -> colony.spawn(BULLET))) {
        colony.setScore(99);
        damage.run();
        colony.restore(checkpoint);
        assertThat(WorldDump.of(colony)).isEqualTo(saved);
      }
      assertThat(checkpoint.time()).isEqualTo(new Time(1, 2, 2));
    }
  }

  @Test
  void aCheckpointHoldsPendingChangesAndCopiesReferencesShallowly() {
    Object content = new Object();
    Entity crate = world.spawn(new Crate(new Cargo(content)));
    Checkpoint checkpoint = world.checkpoint();
    world.destroy(crate);
    world.restore(checkpoint);

    assertThat(world.getCargo(crate).content()).isSameAs(content);
  }

  @Test
  void checkpointIntoReplacesALargerOrSmallerCopy() {
    Checkpoint checkpoint = world.checkpoint();
    for (int size : new int[] {1_000, 3, 0, 50}) {
      world.clear();
      units(size).forEach(unit -> world.addMaterial(unit, "size" + size));
      world.checkpointInto(checkpoint);
      WorldDump saved = WorldDump.of(world);
      world.spawnMany(10, BULLET);
      world.restore(checkpoint);

      assertThat(WorldDump.of(world)).isEqualTo(saved);
    }
  }

  @Test
  void restoreReplacesTheAllocatorSoTheSameCallsGiveTheSameHandles() {
    units(10).subList(2, 6).forEach(world::destroy);
    Checkpoint checkpoint = world.checkpoint();
    List<Entity> first = units(100);
    world.restore(checkpoint);

    assertThat(first).noneMatch(world::isAlive);
    assertThat(units(100)).isEqualTo(first);
  }

  @Test
  void restoreVoidsEveryBuffersCommands() {
    Entity entity = unit(1);
    Checkpoint checkpoint = world.checkpoint();
    List<GameCommands> buffers =
        List.of(world.commands(), world.createCommands(), world.createLocalCommands());
    for (GameCommands buffer : buffers) {
      buffer.spawn(Unit.of(2));
      buffer.destroy(entity);
    }
    world.restore(checkpoint);
    world.checkpointInto(checkpoint);
    Entity later = unit(3);
    buffers.get(1).discard();
    buffers.forEach(world::apply);

    assertThat(living.entities()).containsExactly(entity, later);
    assertThat(units(10)).doesNotContain(entity, later).doesNotHaveDuplicates();
  }

  @Test
  void aRingOfCheckpointsIsRestoredInAnyOrderWhileSharedValuesComeAndGo() {
    List<Entity> units = units(6);
    Map<Checkpoint, WorldDump> ring = new LinkedHashMap<>();
    Random random = new Random(11);
    for (int step = 0; step < 300; step++) {
      Entity unit = units.get(random.nextInt(6));
      world.addMaterial(unit, "wood" + random.nextInt(4));
      if (random.nextBoolean()) {
        world.add(new ThawedQuery(world), new Frozen());
        world.removeFrozen(unit);
      }
      Checkpoint checkpoint =
          step < 4 ? world.checkpoint() : List.copyOf(ring.keySet()).get(random.nextInt(4));
      if (step >= 4 && random.nextBoolean()) {
        world.restore(checkpoint);
        assertThat(WorldDump.of(world)).isEqualTo(ring.get(checkpoint));
      }
      world.checkpointInto(checkpoint);
      ring.put(checkpoint, WorldDump.of(world));
    }
  }

  @Test
  void aSystemCanRollTheWorldBackInTheMiddleOfARun() {
    unit(1);
    Checkpoint checkpoint = world.checkpoint();
    unit(2);

    tickOnce(
        Tasks.forEachInParallel((entity, health, x) -> x.spawn(Unit.of(3))),
        Tasks.takingTheWorld(w -> w.restore(checkpoint)),
        Tasks.forEachInParallel((entity, health, x) -> x.spawn(Unit.of(4))));

    assertThat(allPoints()).containsExactly(1, 4);
  }
}
