package dev.colonnade.tests.hooks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.Subscription;
import dev.colonnade.tests.fixture.BattleFixture;
import dev.colonnade.tests.fixture.BattleWorld;
import dev.colonnade.tests.fixture.SyncPoint;
import dev.colonnade.tests.fixture.Unit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RestoreHooksTest extends BattleFixture {
  private final Entity entity = unit(7);
  private final Checkpoint checkpoint = world.checkpoint();
  private final long checksum = world.checksum();

  @Test
  void aRestoreDeliversWhatWasPendingAndThenRunsOnlyItsOwnHooksInOrder() {
    world.onRestore(() -> log.add("first sees " + world.getHealth(entity).points()));
    world.onRestore(() -> log.add("second sees " + living.count()));
    world.spawn(Unit.of(1));
    logHealthChanges();
    world.onChangeScore((old, value) -> log.add("score"));
    living.onExit((it, row) -> log.add("exit"));
    world.setHealth(entity, 5);
    world.setScore(1);

    world.restore(checkpoint);

    assertThat(heard()).containsExactly("7>5", "score", "first sees 7", "second sees 1");
  }

  @Test
  void writesAfterARestoreAreComparedWithTheRestoredValues() {
    logHealthChanges();
    world.onChangeScore((old, value) -> log.add("score " + old.points()));
    world.onRestore(() -> living.forEach(row -> log.add("sees " + row.health().points())));
    world.setHealth(entity, 5);
    world.setScore(1);
    world.sync();
    log.clear();

    world.restore(checkpoint);
    world.setHealth(entity, 5);
    world.setScore(1);

    assertThat(heard()).containsExactly("sees 7", "7>5", "score 0");
  }

  @Test
  void onlyARestoreRunsAnOpenHook() throws IOException {
    Subscription hook = world.onRestore(() -> log.add("restored"));

    world.checkpointInto(checkpoint);
    world.load(saved());
    world.merge(saved());
    world.clear();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> world.restore(BattleWorld.create().checkpoint()));
    assertThat(log).isEmpty();

    world.restore(checkpoint);
    hook.close();
    world.restore(checkpoint);
    assertThat(log).containsExactly("restored");
  }

  @Test
  void changesWritesAndEventsOnTheWorldAreRefused() {
    List<Runnable> calls =
        List.of(
            world::spawn,
            () -> world.destroy(entity),
            () -> world.addFrozen(entity),
            () -> world.setHealth(entity, 1),
            () -> world.healthRef(entity).points(1),
            () -> living.forEach(row -> row.health().points(1)),
            () -> living.get(entity).health().points(1),
            () -> world.setScore(1),
            () -> world.scoreRef().points(1),
            () -> world.emitHit(entity, 1),
            () -> world.resetTime(world.time()),
            world::emitPing);

    calls.forEach(call -> assertRefused(call, "onRestore", "only read"));
  }

  @Test
  void syncPointsAreRefused() {
    assertRefused(() -> world.restore(checkpoint), "onRestore");
    assertRefused(world::clear, "onRestore");
    for (SyncPoint syncPoint : SyncPoint.values()) {
      assertRefused(() -> syncPoint.pass(world), "onRestore");
    }
  }

  @Test
  void whatAHookRecordsWaitsForTheNextApply() {
    world.onRestore(() -> world.commands().addFrozen(entity));

    world.restore(checkpoint);
    assertThat(world.hasFrozen(entity)).isFalse();

    world.apply();
    assertThat(world.hasFrozen(entity)).isTrue();
  }

  @Test
  void aHookThatThrowsLeavesTheRestoreCompleteAndTheOthersRun() {
    Error failure = new AssertionError("first");
    world.onRestore(
        () -> {
          throw failure;
        });
    world.onRestore(() -> log.add("second"));
    world.destroy(entity);

    assertThatThrownBy(() -> world.restore(checkpoint)).isSameAs(failure);

    assertThat(log).containsExactly("second");
    assertThat(world.checksum()).isEqualTo(checksum);
    world.setHealth(entity, 1);
    assertThat(world.getHealth(entity).points()).isOne();
  }

  @Test
  void ifAPendingHookThrowsNothingIsRestoredAndNoRestoreIsHeard() {
    world.onRestore(() -> log.add("restored"));
    world.onChangeHealth(
        (it, old, value) -> {
          throw new ArithmeticException();
        });
    world.setHealth(entity, 5);

    assertThatThrownBy(() -> world.restore(checkpoint)).isInstanceOf(ArithmeticException.class);

    assertThat(log).isEmpty();
    assertThat(world.getHealth(entity).points()).isEqualTo(5);
  }

  @Test
  void hooksThatAHookRegistersOrClosesDoNotHearThisRestore() {
    List<Subscription> closing = new ArrayList<>();
    closing.add(
        world.onRestore(
            () -> {
              closing.forEach(Subscription::close);
              world.onRestore(() -> log.add("late"));
            }));
    closing.add(world.onRestore(() -> log.add("closed")));

    world.restore(checkpoint);
    assertThat(log).isEmpty();

    world.restore(checkpoint);
    assertThat(log).containsExactly("late");
  }

  private void assertRefused(Runnable call, String... words) {
    Subscription hook = world.onRestore(call);
    assertThatIllegalStateException()
        .isThrownBy(() -> world.restore(checkpoint))
        .withMessageContainingAll(words);
    hook.close();
    assertThat(world.checksum()).isEqualTo(checksum);
  }
}
