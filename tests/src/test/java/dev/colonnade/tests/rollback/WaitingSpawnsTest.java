package dev.colonnade.tests.rollback;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.MoverQuery;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.WorldDump;
import dev.colonnade.tests.fixture.WorldFixture;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A copy of a world leaves out what its buffers hold, and has their handles back. */
class WaitingSpawnsTest extends WorldFixture {
  @Test
  void aWaitingSpawnComesAliveInTheOriginalAndStaysDeadInACopy() {
    unit(1);
    Entity waiting = world.commands().spawn(Unit.of(2));
    GameWorld copy = copyOf(world);

    assertThat(copy.diff(world)).isEmpty();
    assertThat(copy.checksum()).isEqualTo(world.checksum());
    world.apply();
    assertThat(points(waiting)).isEqualTo(2);
    EntityList issued = new EntityList();
    copy.spawnMany(100, BULLET, issued);
    assertThat(issued).doesNotContain(waiting);
    assertThat(issued.get(0)).isEqualTo(new Entity(waiting.bits() + 1));
  }

  @Test
  void theBlocksOfSeveralBuffersAreIssuedAgainByAscendingSlot() {
    List<Entity> units = units(64);
    IntStream.range(0, 64).forEach(i -> world.destroy(units.get(i * 27 % 64)));
    world.sync();
    List<GameCommands> buffers = List.of(world.createCommands(), world.createLocalCommands());
    buffers.forEach(GameCommands::spawn);

    world.restore(world.checkpoint());
    EntityList issued = new EntityList();
    world.spawnMany(32, BULLET, issued);

    assertThat(listOf(issued)).isSorted().allMatch(entity -> entity.version() == 3);
    buffers.forEach(world::apply);
    assertThat(world.entityCount()).isEqualTo(32);
  }

  @Test
  void aBufferThatWasDroppedStopsNoSave() {
    unit(1);
    world.createCommands().spawn(BULLET);

    assertThat(WorldDump.of(copyOf(world))).isEqualTo(WorldDump.of(world));
  }

  @Test
  void aSystemSavesAfterAnEarlierOneHasRecordedASpawn() {
    List<GameWorld> copies = new ArrayList<>();
    unit(1);

    tickOnce(Tasks.recording(x -> x.spawn(BULLET)), Tasks.running(() -> copies.add(copyOf(world))));

    assertThat(copies.get(0).entityCount()).isOne();
    assertThat(world.entityCount()).isEqualTo(2);
  }

  @Test
  void tenThousandSavesBesideAThreadThatRecordsSpawnsAllLoad() throws InterruptedException {
    units(10);
    MoverQuery bullets = new MoverQuery(world);
    AtomicBoolean ended = new AtomicBoolean();
    Thread network =
        new Thread(
            () -> {
              while (!ended.get()) {
                world.commands().spawn(BULLET);
                LockSupport.parkNanos(10_000);
              }
            });
    network.start();
    GameWorld copy = GameWorld.create();
    try {
      for (int save = 0; save < 10_000; save++) {
        world.destroy(bullets);
        world.apply();
        // Every other save is sure to find a spawn waiting; the rest race with one.
        while (save % 2 == 0 && world.commands().stats().isEmpty()) {
          Thread.onSpinWait();
        }
        assertThat(WorldDump.of(load(world, copy))).isEqualTo(WorldDump.of(world));
      }
    } finally {
      ended.set(true);
      network.join();
    }
  }

  private static GameWorld copyOf(GameWorld world) {
    return load(world, GameWorld.create());
  }

  private static GameWorld load(GameWorld from, GameWorld into) {
    try {
      ByteArrayOutputStream save = new ByteArrayOutputStream();
      from.save(save);
      into.load(new ByteArrayInputStream(save.toByteArray()));
      return into;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
