package dev.colonnade.tests.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityPrefab;
import dev.colonnade.TableInfo;
import dev.colonnade.World;
import dev.colonnade.dynamic.DynamicWorld;
import dev.colonnade.tests.fixture.ChildJvm;
import dev.colonnade.tests.memory.Heavy.Hull;
import dev.colonnade.tests.memory.Heavy.Large;
import dev.colonnade.tests.memory.Heavy.Small;
import dev.colonnade.tests.memory.Heavy.Wide;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A request that the heap cannot hold changes nothing, and keeps none of the memory. */
class OversizedRequestsTest {
  private static final Wide WIDE = new Wide(1, 2, 3, 4, 5, 6, 7, 8);
  private static final Small SMALL = new Small(new Hull(7));
  private static final Large LARGE = new Large(new Hull(7), WIDE);

  @Test
  @Tag("exhaustive")
  void inASmallHeap(@TempDir Path folder) throws IOException, InterruptedException {
    // The sizes below suit this heap, in which a million of Large never fit.
    List<String> command = ChildJvm.command("-Xmx64m", OversizedRequestsTest.class.getName());
    ChildJvm.run(command, folder, Duration.ofMinutes(5));
  }

  public static void main(String[] arguments) {
    assertRefused(10, world -> world.spawnMany(1_000_000, LARGE));
    assertRefused(10, world -> world.spawnMany(400_000_000, SMALL, new EntityList()));
    assertRefused(10, world -> world.commands().spawnMany(400_000_000, SMALL));
    assertRefused(10, world -> world.reserve(1_000_000, Large.class));
    assertRefused(10, world -> world.reserve(3_500_000, Small.class));
    assertRefused(700_000, world -> world.add(new HulledQuery(world), WIDE));
    aSpawnOfAnySizeIsEitherRefusedOrSurvivesItsSyncPoint();
    whatListensMakesRoomFirstToo(HullIndex::new);
    whatListensMakesRoomFirstToo(world -> new HulledQuery(world).onEnter((entity, row) -> {}));
    whatListensMakesRoomFirstToo(world -> world.onChangeHull((entity, old, hull) -> {}));
    aReplaySkipsWhatIsTooLargeAndGoesOn();
    aCheckpointThatCouldNotBeFilledIsRefused();
    instancesAreAddedUntilOneIsRefusedWhole(false, world -> {});
    instancesAreAddedUntilOneIsRefusedWhole(true, world -> {});
    instancesAreAddedUntilOneIsRefusedWhole(false, HullIndex::new);
    instancesAreAddedUntilOneIsRefusedWhole(false, world -> world.onAddWide((entity, wide) -> {}));
  }

  private static void assertRefused(int living, Consumer<HeavyWorld> request) {
    HeavyWorld world = HeavyWorld.create();
    world.spawnMany(living, SMALL);
    world.trim();
    long checksum = world.checksum();
    long bytes = bytesOf(world);

    assertThatThrownBy(() -> request.accept(world))
        .isInstanceOf(OutOfMemoryError.class)
        .hasMessageContaining("was not carried out");

    world.apply();
    assertThat(world.checksum()).isEqualTo(checksum);
    assertThat(bytesOf(world)).isEqualTo(bytes);
    assertThat(world.getWide(world.spawn(LARGE))).isEqualTo(WIDE);
  }

  private static void aSpawnOfAnySizeIsEitherRefusedOrSurvivesItsSyncPoint() {
    for (int count = 100_000; count <= 700_000; count += 50_000) {
      HeavyWorld world = HeavyWorld.create();
      world.spawn(LARGE);
      world.sync();
      if (count % 100_000 == 0) {
        world.onAddWide((entity, wide) -> {});
      }
      int asked = count;
      boolean refused = catchThrowable(() -> world.spawnMany(asked, LARGE)) != null;
      world.sync();
      assertThat(world.entityCount()).isEqualTo(refused ? 1 : 1 + asked);
    }
  }

  private static void whatListensMakesRoomFirstToo(Consumer<HeavyWorld> listening) {
    int refusals = 0;
    for (int count = 100_000; count <= 1_600_000; count += 300_000) {
      HeavyWorld world = HeavyWorld.create();
      listening.accept(world);
      int asked = count;
      Throwable refusal =
          catchThrowable(
              () -> {
                world.spawnMany(asked, SMALL);
                world.add(new HulledQuery(world), new Hull(8));
              });
      if (refusal != null) {
        assertThat(refusal).hasMessageContaining("was not carried out");
        refusals++;
      }
      assertThat(world.entityCount()).isIn(0, asked);
    }
    assertThat(refusals).isBetween(1, 5);
  }

  private static void aReplaySkipsWhatIsTooLargeAndGoesOn() {
    HeavyWorld world = HeavyWorld.create();
    HeavyCommands buffer = world.createLocalCommands();
    Entity earlier = buffer.spawn(SMALL);
    buffer.spawnMany(600_000, LARGE);
    buffer.addHull(earlier, 8);

    assertThatThrownBy(() -> world.apply(buffer)).isInstanceOf(OutOfMemoryError.class);

    assertThat(buffer.stats().skippedCount()).isEqualTo(600_000);
    assertThat(world.entityCount()).isOne();
    assertThat(world.getHull(earlier)).isEqualTo(new Hull(8));
  }

  private static void aCheckpointThatCouldNotBeFilledIsRefused() {
    HeavyWorld world = HeavyWorld.create();
    Checkpoint checkpoint = world.checkpoint();
    world.reserve(400_000, Large.class);
    world.spawnMany(400_000, LARGE);

    assertThatThrownBy(() -> world.checkpointInto(checkpoint)).isInstanceOf(OutOfMemoryError.class);

    assertThatIllegalStateException()
        .isThrownBy(() -> world.restore(checkpoint))
        .withMessageContaining("incomplete");
    DynamicWorld door = DynamicWorld.of(world);
    assertThatIllegalStateException()
        .isThrownBy(() -> door.get(checkpoint, Entity.NONE, door.type("Hull")))
        .withMessageContaining("incomplete");
    assertThat(world.entityCount()).isEqualTo(400_000);
  }

  private static void instancesAreAddedUntilOneIsRefusedWhole(
      boolean recorded, Consumer<HeavyWorld> listening) {
    EntityPrefab prefab = largeFamily();
    HeavyWorld world = HeavyWorld.create();
    listening.accept(world);
    HeavyChanges x = recorded ? world.commands() : world;
    int instances = 0;
    long bytes;
    long checksum;
    Throwable refusal;
    do {
      bytes = bytesOf(world);
      checksum = world.checksum();
      refusal =
          catchThrowable(
              () -> {
                x.instantiate(prefab);
                world.apply();
              });
    } while (refusal == null && ++instances < 100);

    assertThat(refusal)
        .isInstanceOf(OutOfMemoryError.class)
        .hasMessageContaining("was not carried out");
    world.apply();
    assertThat(world.entityCount()).isPositive().isEqualTo(instances * prefab.size());
    assertThat(new HulledQuery(world).count()).isEqualTo(world.entityCount());
    assertThat(bytesOf(world)).isEqualTo(bytes);
    if (!recorded) {
      assertThat(world.checksum()).isEqualTo(checksum);
    }
    assertThat(world.getHull(world.spawn(SMALL))).isEqualTo(SMALL.hull());
  }

  private static EntityPrefab largeFamily() {
    HeavyWorld world = HeavyWorld.create();
    Entity parent = world.spawn(SMALL);
    for (int i = 0; i < 50_000; i++) {
      world.attach(world.spawn(LARGE), parent);
    }
    return world.capture(parent);
  }

  private static long bytesOf(World world) {
    return world.tables().stream().mapToLong(TableInfo::bytes).sum();
  }
}
