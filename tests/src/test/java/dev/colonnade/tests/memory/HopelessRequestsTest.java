package dev.colonnade.tests.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assumptions.assumeThat;

import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.Cargo;
import dev.colonnade.tests.fixture.Crate;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.Garbage;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.Weight;
import dev.colonnade.tests.fixture.WorldFixture;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Requests whose very first array is larger than the heap, so that no other test feels them. */
class HopelessRequestsTest extends WorldFixture {
  private static final int COUNT = 500_000_000;

  @BeforeAll
  static void theHeapIsSmallEnough() {
    assumeThat(Runtime.getRuntime().maxMemory()).isLessThan((long) COUNT * Integer.BYTES);
  }

  @Test
  void aSpawnLeavesTheRowsAndHooksThatAreWaitingAsTheyWere() {
    List<Integer> heard = new ArrayList<>();
    world.onAddHealth((entity, health) -> heard.add(health.points()));
    living.onEnter((entity, row) -> heard.add(row.health().points()));
    unit(0);
    IntStream.range(1, 50).forEach(this::pendingUnit);
    world.spawnMany(2, Unit.of(50));
    long before = Weight.of(world);

    assertRefused(() -> world.spawnMany(COUNT, Unit.of(-1)), "Room for 500000000 of Unit");

    assertThat(Weight.of(world)).isLessThanOrEqualTo(before);
    unit(51);
    assertThat(allPoints()).hasSize(53).isSorted().startsWith(0, 1).endsWith(49, 50, 50, 51);
    assertThat(heard)
        .isEqualTo(allPoints().stream().flatMap(it -> List.of(it, it).stream()).toList());
  }

  @Test
  void aReserveLeavesTheWorldAsItWas() {
    world.onAddHealth((entity, health) -> {});
    world.spawnMany(3, Unit.of(1));
    long checksum = world.checksum();

    assertRefused(() -> world.reserve(COUNT, Unit.class), "Room for 500000000 of Unit");

    assertThat(world.checksum()).isEqualTo(checksum);
  }

  @Test
  void aRecordingLetsGoOfItsValuesAndKeepsTheRestOfItsBatch() {
    GameCommands buffer = world.createLocalCommands();
    Entity earlier = buffer.spawn(Unit.of(1));

    WeakReference<?> content =
        Garbage.lend(
            new Object(),
            it ->
                assertRefused(
                    () -> buffer.spawnMany(COUNT, new Crate(new Cargo(it))),
                    "Recording 500000000 spawns"));

    Garbage.assertCollected(content, buffer, world);
    buffer.addHealth(earlier, 2);
    world.apply(buffer);
    assertThat(allPoints()).containsExactly(2);
    assertThat(world.entityCount()).isOne();
  }

  private static void assertRefused(ThrowingCallable request, String naming) {
    assertThatThrownBy(request)
        .isInstanceOf(OutOfMemoryError.class)
        .hasMessageContainingAll(naming, "was not carried out");
  }
}
