package dev.colonnade.tests.rollback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.colonnade.Checkpoint;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.LoadOptions;
import dev.colonnade.Schedule;
import dev.colonnade.Schema;
import dev.colonnade.tests.fixture.Colony;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.HealthRef;
import dev.colonnade.tests.fixture.HookLog;
import dev.colonnade.tests.fixture.Material;
import dev.colonnade.tests.fixture.WorldFixture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckpointSavesTest extends WorldFixture {
  private interface Saving {
    void save(OutputStream out) throws IOException;
  }

  /** Holds a save in its first write until the test lets it go on. */
  private static final class HeldStream extends OutputStream {
    final ByteArrayOutputStream written = new ByteArrayOutputStream();
    final CompletableFuture<Void> reached = new CompletableFuture<>();
    final CompletableFuture<Void> released = new CompletableFuture<>();

    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int length) {
      reached.complete(null);
      released.join();
      written.write(bytes, from, length);
    }
  }

  @Component
  record Socket(Object connection) {}

  @Schema(Socket.class)
  interface Online {}

  @AutoClose("shutdownNow")
  private final ExecutorService background = Executors.newCachedThreadPool();

  @Test
  void anotherThreadWritesTheSaveOfItsTimeWhileTheWorldTicksAndRestoresIt() throws Exception {
    GameWorld colony = Colony.populate(1, 3_000);
    try (Schedule schedule = Colony.schedule(colony).workers(2).build()) {
      schedule.tick(1);
      schedule.tick(1);
      colony.commands().spawnMany(5, BULLET);
      Checkpoint checkpoint = colony.checkpoint();
      byte[] expected = bytesOf(colony::save);
      AtomicBoolean ended = new AtomicBoolean();
      Future<?> saves =
          background.submit(
              () -> {
                do {
                  assertThat(bytesOf(checkpoint::save)).isEqualTo(expected);
                } while (!ended.get());
                return null;
              });

      try {
        for (int round = 0; round < 20; round++) {
          schedule.tick(1);
          if (round % 4 == 0) {
            colony.clear();
            colony.trim();
          }
          colony.restore(checkpoint);
        }
      } finally {
        ended.set(true);
      }
      saves.get();
    }
  }

  @Test
  void worldsSavedInOneFileLoadFromOneStreamInTheirOrder(@TempDir Path folder) throws IOException {
    units(3);
    GameWorld colony = Colony.populate(1, 3_000);
    Path file = folder.resolve("zones.save");

    Checkpoint.saveAll(file, List.of(colony.checkpoint(), world.checkpoint()));

    try (InputStream in = Files.newInputStream(file)) {
      for (GameWorld saved : List.of(colony, world)) {
        GameWorld loaded = GameWorld.create();
        loaded.load(in);
        assertThat(loaded.diff(saved)).isEmpty();
      }
      assertThat(in).isEmpty();
    }
  }

  @Test
  void oneWorldThatCannotBeSavedOrNoneLeavesTheOldFileWhole(@TempDir Path folder)
      throws IOException {
    Path file = Files.writeString(folder.resolve("zones.save"), "old");
    OnlineWorld online = OnlineWorld.create();
    online.addSocket(online.spawn(), new Object());

    assertThatIllegalStateException()
        .isThrownBy(
            () -> Checkpoint.saveAll(file, List.of(world.checkpoint(), online.checkpoint())))
        .withMessageContaining("Socket");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Checkpoint.saveAll(file, List.of()))
        .withMessageContaining("no checkpoint");

    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("zones.save");
  }

  @Test
  void aSaveHeldMidwayOutlastsRestoresAndTheEndOfItsSharedValues() throws Exception {
    List<Entity> units = units(5_000);
    for (int i = 1; i < units.size(); i++) {
      world.addMaterial(units.get(i), "wood " + i % 5);
      world.addLikes(units.get(i), units.get(i / 2), i);
    }
    Checkpoint checkpoint = world.checkpoint();
    byte[] expected = bytesOf(world::save);
    HeldStream stream = new HeldStream();
    Future<?> save = begin(checkpoint, stream);

    world.clear();
    world.trim();
    world.restore(checkpoint);
    assertThat(bytesOf(world::save)).isEqualTo(expected);
    world.add(living, new Material("stone"));
    world.setScore(9);
    stream.released.complete(null);
    save.get();

    assertThat(stream.written.toByteArray()).isEqualTo(expected);
  }

  @Test
  void freeRetiredAndReservedSlotsAndTransientDataAreSavedAsTheWorldSavesThem() throws IOException {
    try (InputStream in =
        getClass().getResourceAsStream("/dev/colonnade/tests/saves/version-1.save")) {
      // It has a retired slot, which no test could wait for.
      world.load(in, LoadOptions.strict().droppingAll());
    }
    List<Entity> units = units(40);
    units.subList(5, 30).forEach(world::destroy);
    world.addCargo(units.get(0), new Object());
    world.sync();
    world.createCommands().spawnMany(3, BULLET);
    world.commands().instantiate(world.capture(units.get(1)));
    Checkpoint checkpoint = world.checkpoint();
    byte[] expected = bytesOf(world::save);

    world.apply();
    units(100);

    assertThat(bytesOf(checkpoint::save)).isEqualTo(expected);
  }

  @Test
  void aRefilledCheckpointSavesNothingOfItsLargerOrSmallerPast() throws IOException {
    Checkpoint checkpoint = world.checkpoint();
    for (int size : new int[] {0, 1_000, 3, 0, 50}) {
      world.clear();
      for (Entity unit : units(size)) {
        world.addMaterial(unit, "size " + size);
        world.addTargeting(unit, unit, size);
      }
      world.checkpointInto(checkpoint);

      assertThat(bytesOf(checkpoint::save)).isEqualTo(bytesOf(world::save));
    }
  }

  @Test
  void aFileLoadsAsTheWorldWas(@TempDir Path folder) throws IOException {
    units(10);
    Checkpoint checkpoint = world.checkpoint();
    long checksum = world.checksum();
    Path file = folder.resolve("auto.save");
    world.clear();

    checkpoint.save(file);
    world.load(file);

    assertThat(world.checksum()).isEqualTo(checksum);
  }

  @Test
  void savingACheckpointIsNoSyncPoint() throws IOException {
    Checkpoint checkpoint = world.checkpoint();
    List<HookLog.Event> log = HookLog.of(world);
    HealthRef health = world.healthRef(pendingUnit(1));

    checkpoint.save(OutputStream.nullOutputStream());

    assertThat(health.points()).isOne();
    assertThat(log).isEmpty();
  }

  @Test
  void aRefillIsRefusedUntilTheLastSaveHasEnded() throws Exception {
    unit(1);
    Checkpoint checkpoint = world.checkpoint();
    byte[] expected = bytesOf(world::save);
    List<HeldStream> streams = List.of(new HeldStream(), new HeldStream());
    List<Future<?>> saves =
        List.of(begin(checkpoint, streams.get(0)), begin(checkpoint, streams.get(1)));
    unit(2);

    for (int i = 0; i < streams.size(); i++) {
      assertThatIllegalStateException()
          .isThrownBy(() -> world.checkpointInto(checkpoint))
          .withMessageContaining("save");
      streams.get(i).released.complete(null);
      saves.get(i).get();
      assertThat(streams.get(i).written.toByteArray()).isEqualTo(expected);
    }

    assertThat(bytesOf(checkpoint::save)).isEqualTo(expected);
    world.checkpointInto(checkpoint);
    assertThat(bytesOf(checkpoint::save)).isEqualTo(bytesOf(world::save)).isNotEqualTo(expected);
  }

  @Test
  void aSaveThatItsStreamOrFileFailsReleasesTheCheckpoint(@TempDir Path folder) throws IOException {
    Checkpoint checkpoint = world.checkpoint();
    OutputStream closed = OutputStream.nullOutputStream();
    closed.close();
    unit(1);

    assertThatIOException().isThrownBy(() -> checkpoint.save(closed));
    assertThatIOException()
        .isThrownBy(() -> checkpoint.save(folder.resolve("absent").resolve("auto.save")))
        .withMessageContaining("auto.save");
    world.checkpointInto(checkpoint);

    assertThat(bytesOf(checkpoint::save)).isEqualTo(bytesOf(world::save));
  }

  @Test
  void aFieldWithoutACodecIsNamedAndReleasesTheCheckpoint() throws IOException {
    OnlineWorld online = OnlineWorld.create();
    online.addSocket(online.spawn(), new Object());
    Checkpoint checkpoint = online.checkpoint();
    online.clear();

    assertThatIllegalStateException()
        .isThrownBy(() -> bytesOf(checkpoint::save))
        .withMessageContaining("Socket.connection");
    online.checkpointInto(checkpoint);

    assertThat(bytesOf(checkpoint::save)).isEqualTo(bytesOf(online::save));
  }

  /** Starts a save on another thread, and returns once the stream holds it. */
  private Future<?> begin(Checkpoint checkpoint, HeldStream stream) {
    Future<?> save =
        background.submit(
            () -> {
              try {
                checkpoint.save(stream);
              } finally {
                stream.reached.complete(null);
              }
              return null;
            });
    stream.reached.join();
    return save;
  }

  private static byte[] bytesOf(Saving saving) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    saving.save(out);
    return out.toByteArray();
  }
}
