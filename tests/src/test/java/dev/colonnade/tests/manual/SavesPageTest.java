package dev.colonnade.tests.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.colonnade.Checkpoint;
import dev.colonnade.Codec;
import dev.colonnade.Component;
import dev.colonnade.Default;
import dev.colonnade.Entity;
import dev.colonnade.FormerName;
import dev.colonnade.LoadOptions;
import dev.colonnade.SaveWith;
import dev.colonnade.Schema;
import dev.colonnade.Transient;
import dev.colonnade.tests.manual.Data.Position;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The code of docs/rollback-and-saves.md. */
class SavesPageTest {
  // @start region=codec
  @Component
  record Account(@SaveWith(UuidCodec.class) UUID id, @Transient Object connection) {}

  static final class UuidCodec implements Codec<UUID> {
    @Override
    public void write(UUID id, DataOutput out) throws IOException {
      out.writeLong(id.getMostSignificantBits());
      out.writeLong(id.getLeastSignificantBits());
    }

    @Override
    public UUID read(DataInput in) throws IOException {
      return new UUID(in.readLong(), in.readLong());
    }
  }

  // @end

  // @start region=renamed
  // Was: record Health(int points)
  @Component
  @FormerName("Health")
  record Hull(@FormerName("points") long strength, @Default("1.5") float armour) {}

  // @end

  @Component
  record Speed(double value) {}

  @Schema({Position.class, Hull.class, Speed.class, Account.class})
  interface Sequel {}

  @TempDir Path folder;
  private final GameWorld world = GameWorld.create();
  private final Entity ship = world.spawn(Data.missile(0, 3));

  @Test
  void restoreUndoesAWrongGuess() {
    // @start region=rollback
    Checkpoint confirmed = world.checkpoint();
    long checksum = world.checksum();

    world.destroy(ship); // A guess that turns out wrong.

    world.restore(confirmed);
    assertThat(world.isAlive(ship)).isTrue();
    assertThat(world.checksum()).isEqualTo(checksum);
    // @end
  }

  @Test
  void loadedWorldEqualsTheSavedOne() throws IOException {
    // @start region=save
    Path file = folder.resolve("quick.save");
    world.save(file);

    GameWorld loaded = GameWorld.create();
    loaded.load(file);
    assertThat(loaded.diff(world)).isEmpty();
    // @end
  }

  @Test
  void backgroundSaveHoldsTheWorldOfItsCheckpoint() throws Exception {
    Path file = folder.resolve("auto.save");
    ExecutorService disk = Executors.newSingleThreadExecutor();
    long checksum = world.checksum();

    // @start region=background-save
    Checkpoint checkpoint = world.checkpoint();
    Future<Path> saved =
        disk.submit(
            () -> {
              checkpoint.save(file);
              return file;
            });
    world.destroy(ship); // The world runs on.
    // @end

    world.load(saved.get());
    disk.shutdown();
    assertThat(world.checksum()).isEqualTo(checksum);
  }

  @Test
  void codecFieldIsSavedAndTransientFieldIsNot() throws IOException {
    SequelWorld sequel = SequelWorld.create();
    Entity player = sequel.spawn();
    sequel.addAccount(player, new UUID(1, 2), new Object());
    sequel.save(folder.resolve("account.save"));
    sequel.load(folder.resolve("account.save"));
    assertThat(sequel.getAccount(player)).isEqualTo(new Account(new UUID(1, 2), null));
  }

  @Test
  void oldSaveLoadsThroughFormerNamesAndOptions() throws IOException {
    world.addHealth(ship, 7);
    world.addFrozen(ship);
    Path file = folder.resolve("old.save");
    world.save(file);
    SequelWorld sequel = SequelWorld.create();
    assertThatIOException().isThrownBy(() -> sequel.load(file)).withMessageContaining("Frozen");
    // @start region=load-options
    LoadOptions options =
        LoadOptions.strict()
            .dropping("Frozen", "Score")
            .migrating(
                "Velocity",
                Speed.class,
                old -> new Speed(StrictMath.hypot(old.getFloat("x"), old.getFloat("y"))));
    sequel.load(file, options);
    // @end
    assertThat(sequel.getHull(ship)).isEqualTo(new Hull(7, 1.5f));
    assertThat(sequel.getSpeed(ship)).isEqualTo(new Speed(3));
  }
}
