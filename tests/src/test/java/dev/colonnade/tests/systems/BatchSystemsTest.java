package dev.colonnade.tests.systems;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.tests.fixture.DazedQuery;
import dev.colonnade.tests.fixture.DrawnQuery;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.HealthView;
import dev.colonnade.tests.fixture.LivingQuery;
import dev.colonnade.tests.fixture.Score;
import dev.colonnade.tests.fixture.ScoreRef;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BatchSystemsTest extends WorldFixture {
  static final class Bulk {
    private Bulk() {}

    @ForEach(parallel = true)
    static void recover(DazedQuery.Batch batch, Score amount) {
      for (int row = batch.from(); row < batch.to(); row++) {
        batch.stunned().ticks()[row] -= amount.points();
      }
    }

    @ForEach(parallel = true)
    static void heal(LivingQuery.Batch batch) {}

    @ForEach(parallel = true)
    static void watch(HealthView health) {}

    @ForEach
    static void weigh(ScoreRef score, DrawnQuery.Batch batch) {
      score.points(score.points() + batch.size() * batch.material().name().length());
    }
  }

  record Custom(Consumer<LivingQuery.Batch> body) {
    @ForEach
    void visit(LivingQuery.Batch batch, GameWorld world) {
      body.accept(batch);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void eachEnabledRowIsInExactlyOneBatch(int workers) {
    List<Entity> units = units(5_000);
    for (int i = 0; i < units.size(); i++) {
      world.addStunned(units.get(i), 10);
      world.setStunnedEnabled(units.get(i), i % 70 != 0);
      if (i % 3 == 0) {
        world.addFrozen(units.get(i));
      }
    }
    world.setScore(2);

    try (Schedule schedule =
        Schedule.builder(world).add(BulkSystems.recover()).workers(workers).build()) {
      schedule.tick(1);
      schedule.tick(1);
    }

    for (int i = 0; i < units.size(); i++) {
      assertThat(world.getStunned(units.get(i)).ticks()).isEqualTo(i % 70 == 0 ? 10 : 6);
    }
  }

  @Test
  void aBatchHasOneSharedValue() {
    List<Entity> units = units(3);
    world.addMaterial(units.get(0), "oak");
    world.addMaterial(units.get(1), "granite");
    world.addMaterial(units.get(2), "oak");

    tickOnce(BulkSystems.weigh());

    assertThat(world.getScore().points()).isEqualTo(13);
  }

  @Test
  void theQuerysAccessDecidesWhatOverlaps() {
    try (Schedule schedule =
        Schedule.of(world, BulkSystems.recover(), BulkSystems.heal(), BulkSystems.watch())) {
      assertThat(schedule.describe())
          .contains("whose systems overlap", "Bulk.watch uses Health, which Bulk.heal writes");
    }
  }

  @Test
  void buildingAScheduleIsNoSyncPoint() {
    Entity unit = pendingUnit(1);
    HealthView health = world.healthRef(unit);

    Schedule.of(world, BulkSystems.heal()).close();

    assertThat(health.points()).isOne();
  }

  @Test
  void changesDuringTheWalkShowInLaterBatchesAndSpawnsDoNot() {
    List<Entity> units = units(4);
    units.subList(1, 4).forEach(unit -> world.addVelocity(unit, 0, 0));
    List<Entity> visited = new ArrayList<>();

    tickOnce(
        custom(
            batch -> {
              if (visited.isEmpty()) {
                world.destroy(units.get(2));
                world.addVelocity(pendingUnit(9), 0, 0);
              }
              for (int row = batch.from(); row < batch.to(); row++) {
                visited.add(batch.entity(row));
              }
            }));

    assertThat(visited).containsExactlyInAnyOrder(units.get(0), units.get(1), units.get(3));
  }

  @Test
  void aBatchKeptFromOneSystemThrowsInTheNext() {
    units(1);
    List<LivingQuery.Batch> kept = new ArrayList<>();

    assertThatIllegalStateException()
        .isThrownBy(() -> tickOnce(custom(kept::add), Tasks.running(() -> kept.get(0).health())));
  }

  @Test
  void itCannotSyncAndRunsAgainAfterThrowing() {
    units(2);
    List<Integer> sizes = new ArrayList<>();
    SystemTask task =
        custom(
            batch -> {
              sizes.add(batch.size());
              if (sizes.size() == 1) {
                world.sync();
              }
            });

    try (Schedule schedule = Schedule.of(world, task)) {
      assertThatIllegalStateException()
          .isThrownBy(() -> schedule.tick(1))
          .withMessageContaining("@ForEach");
      schedule.tick(1);
    }

    assertThat(sizes).containsExactly(2, 2);
  }

  private static SystemTask custom(Consumer<LivingQuery.Batch> body) {
    return CustomSystems.visit(new Custom(body));
  }
}
