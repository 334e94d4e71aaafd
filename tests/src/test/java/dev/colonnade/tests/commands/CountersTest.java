package dev.colonnade.tests.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.CommandStats;
import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CountersTest extends WorldFixture {
  private final GameCommands buffer = world.createCommands(10);
  private final CommandStats stats = buffer.stats();

  @Test
  void theCountersAreALiveViewInWhichSpawnManyCountsEachEntity() {
    assertThat(stats.isEmpty()).isTrue();
    assertThat(stats.capacity()).isEqualTo(10);

    buffer.add(buffer.spawn(), BULLET);
    buffer.spawnMany(4, BULLET);
    buffer.removeFrozen(living);

    assertThat(stats.isEmpty()).isFalse();
    assertThat(stats.count()).isEqualTo(7);
    assertThat(stats.pendingEntities()).isEqualTo(5);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void applyAndDiscardBothGiveTheWholeBudgetBack(boolean apply) {
    buffer.spawnMany(10, BULLET);
    if (apply) {
      world.apply(buffer);
    } else {
      buffer.discard();
    }

    assertThat(stats.count()).isZero();
    assertThat(stats.pendingEntities()).isZero();
    buffer.spawnMany(10, BULLET);
    assertThat(stats.count()).isEqualTo(10);
  }

  @Test
  void peakDepthIsTheBudgetThatWouldHaveDroppedNothing() {
    buffer.spawnMany(8, BULLET);
    buffer.spawnMany(5, BULLET);
    world.apply(buffer);
    buffer.spawn();
    world.apply(buffer);

    assertThat(stats.peakDepth()).isEqualTo(13);
  }

  @Test
  void theLossCountersKeepTheAppliedBatchsFiguresUntilTheNextCommand() {
    loseCommands(deadEntity());
    assertThat(losses()).containsExactly(11L, 2L, 1L);

    world.apply(buffer);
    assertThat(losses()).containsExactly(11L, 2L, 1L);

    buffer.spawn();
    assertThat(losses()).containsExactly(0L, 0L, 0L);
  }

  @Test
  void aBatchOfNothingButLossesStartsItsOwnFigures() {
    loseCommands(deadEntity());
    buffer.destroy(Entity.NONE);
    assertThat(losses()).containsExactly(0L, 1L, 0L);
    world.apply(buffer);
    assertThat(losses()).containsExactly(0L, 1L, 0L);

    buffer.spawnMany(12, BULLET);
    world.apply(buffer);
    assertThat(losses()).containsExactly(12L, 0L, 0L);
  }

  @Test
  void onlyTheFirstLossOfABatchIsLogged() {
    buffer.spawn();
    world.apply(buffer);
    assertThat(lossLog.messages()).isEmpty();

    for (int batch = 1; batch <= 2; batch++) {
      buffer.spawnMany(11, BULLET);
      buffer.spawnMany(12, BULLET);
      buffer.destroy(Entity.NONE);
      world.apply(buffer);
      assertThat(lossLog.messages()).hasSize(batch);
    }
    assertThat(lossLog.messages()).allMatch(message -> message.contains("budget"));
  }

  @Test
  void peakDepthCoversTheCommandsThatFollowedADroppedSpawn() {
    Consumer<GameCommands> burst = x -> IntStream.range(0, 8).forEach(i -> x.addFrozen(x.spawn()));
    burst.accept(buffer);
    GameCommands resized = world.createCommands(stats.peakDepth());

    burst.accept(resized);

    assertThat(resized.stats().count()).isEqualTo(resized.stats().capacity()).isEqualTo(16);
  }

  private void loseCommands(Entity dead) {
    buffer.addFrozen(dead);
    buffer.addFrozen(Entity.NONE);
    buffer.spawnMany(-1, BULLET);
    buffer.spawnMany(11, BULLET);
    world.apply(buffer);
  }

  private List<Long> losses() {
    return List.of(stats.overflowCount(), stats.rejectedCount(), stats.skippedCount());
  }
}
