package dev.colonnade.tests.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.EntityList;
import dev.colonnade.Schedule;
import dev.colonnade.tests.fixture.Allocations;
import dev.colonnade.tests.fixture.MoverQuery;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.BitSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MassChangesTest extends WorldFixture {
  private static final int MILLION = 1_000_000;

  /** Room for every array to have doubled its way up; memory out of proportion is far past it. */
  private static final long BYTES_PER_ENTITY = 400;

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void aMillionEntitiesDieInOneTick(int workers) {
    world.spawnMany(MILLION, Unit.of(0));
    world.sync();

    tickInProportion(
        Schedule.builder(world)
            .workers(workers)
            .add(Tasks.forEachInParallel((entity, health, x) -> x.destroy(entity))));

    assertThat(world.entityCount()).isZero();
    assertThat(living.isEmpty()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"1, false", "4, false", "4, true"})
  void aBurstOfAMillionSpawnsFromOneRowLosesNothing(int workers, boolean budgeted) {
    units(20_000);
    Schedule.Builder builder =
        Schedule.builder(world)
            .workers(workers)
            .add(
                Tasks.forEachInParallel(
                    (entity, health, x) -> {
                      for (int i = health.points() == 12_345 ? MILLION : 0; i > 0; i--) {
                        x.spawn(BULLET);
                      }
                    }));

    tickInProportion(budgeted ? builder.commandBudget(MILLION) : builder);

    EntityList bullets = new MoverQuery(world).entities();
    BitSet slots = new BitSet();
    bullets.forEach(bullet -> slots.set(bullet.index()));
    assertThat(slots.cardinality()).isEqualTo(bullets.size()).isEqualTo(MILLION);
    assertThat(slots.length()).as("handles stay dense").isLessThan(MILLION * 11 / 10);
  }

  private static void tickInProportion(Schedule.Builder builder) {
    try (Schedule schedule = builder.build()) {
      assertThat(Allocations.during(() -> schedule.tick(1))).isLessThan(BYTES_PER_ENTITY * MILLION);
      assertThat(schedule.commandStats().count()).isEqualTo(MILLION);
      assertThat(schedule.commandStats().overflowCount()).isZero();
    }
  }
}
