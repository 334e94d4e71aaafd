package dev.colonnade.tests.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.BattleFixture;
import dev.colonnade.tests.fixture.Unit;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A write is heard although a bulk change, which no hook hears, takes its component away. */
class WritesBeforeBulkChangesTest extends BattleFixture {
  private static final int COUNT = 100;

  private final List<Entity> units =
      IntStream.range(0, COUNT).mapToObj(i -> world.spawn(Unit.of(i))).toList();

  @ParameterizedTest
  @ValueSource(ints = {1, 40, COUNT})
  void aLongRunOfRemoves(int written) {
    List<String> expected = write(written);

    units.forEach(world.commands()::removeHealth);
    world.apply();

    assertThat(heard()).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 40, COUNT})
  void aQueryWideRemove(int written) {
    List<String> expected = write(written);

    world.removeHealth(living);

    assertThat(heard()).isEqualTo(expected);
  }

  /** Writes to the first units, and returns what the hook is to hear. */
  private List<String> write(int count) {
    logHealthChanges();
    world.sync();
    units.subList(0, count).forEach(unit -> world.setHealth(unit, -1));
    return IntStream.range(0, count).mapToObj(i -> i + ">-1").toList();
  }
}
