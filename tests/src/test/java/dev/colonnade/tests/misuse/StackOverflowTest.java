package dev.colonnade.tests.misuse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.Schedule;
import dev.colonnade.tests.fixture.AnythingQuery;
import dev.colonnade.tests.fixture.DazedQuery;
import dev.colonnade.tests.fixture.GameChanges;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.Living;
import dev.colonnade.tests.fixture.LivingQuery;
import dev.colonnade.tests.fixture.Stunned;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.Unit;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Wherever the stack overflows, the world is afterwards right, or says that it is damaged. */
class StackOverflowTest {
  private static final int TRIALS = 150;

  /** Ways to change a world, after each step of which every unit's values are all 7. */
  enum Work {
    SINGLE_CHANGES,
    SYNC_POINTS,
    QUERY_WIDE,
    APPLY,
    RESTORE
  }

  private GameWorld world;
  private LivingQuery living;
  private Checkpoint checkpoint;
  private byte[] save;
  private List<Entity> first;

  @ParameterizedTest
  @EnumSource
  void theWorldIsRightOrIsRefusedUntilItIsMended(Work work) throws Exception {
    int damaged = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
      start();
      Overflow.strike(
          trial, work == Work.APPLY && trial % 2 == 1 ? this::applyAnyway : () -> step(work));
      if (catchThrowable(world::entityCount) == null) {
        world.sync();
        assertWhole();
      } else {
        assertRefusesEverything();
        mend(damaged++ % 3);
      }
    }
    assertThat(damaged).as("trials that damaged the world").isGreaterThan(2);
  }

  @Test
  void aCommandIsRecordedWhollyOrNotAtAll() throws Exception {
    for (int trial = 0; trial < TRIALS; trial++) {
      start();
      GameCommands buffer = trial % 2 == 0 ? world.commands() : world.createLocalCommands();
      Overflow.strike(
          trial,
          () -> {
            buffer.add(buffer.spawn(), Unit.of(7));
            buffer.spawnMany(2, Unit.of(7));
            buffer.addStunned(buffer.spawn(Unit.of(7)), 7);
            buffer.addLikes(first.get(0), first.get(1), 7);
          });
      Entity last = buffer.spawn();
      buffer.add(last, Unit.of(8));
      buffer.addStunned(last, 8);
      int expected = world.entityCount() + buffer.stats().pendingEntities();
      world.apply(buffer);

      assertThat(world.entityCount()).isEqualTo(expected);
      assertThat(world.getHealth(last).points() + world.getStunned(last).ticks()).isEqualTo(16);
      world.destroy(last);
      assertWhole();
    }
  }

  @Test
  void anErrorOfAHookOrASystemDoesNoDamage() throws IOException {
    start();
    Runnable failing =
        () -> {
          throw new StackOverflowError();
        };
    world.onAddFrozen((entity, frozen) -> failing.run());
    world.addFrozen(first.get(0));
    Schedule schedule = Schedule.of(world, Tasks.running(failing));

    assertThatThrownBy(world::sync).isInstanceOf(StackOverflowError.class);
    assertThatThrownBy(() -> schedule.tick(1)).isInstanceOf(StackOverflowError.class);
    assertWhole();
  }

  private void start() throws IOException {
    world = GameWorld.create();
    living = new LivingQuery(world);
    first = IntStream.range(0, 40).mapToObj(i -> world.spawn(Unit.of(7))).toList();
    world.onRemoveHealth((entity, old) -> {});
    checkpoint = world.checkpoint();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    world.save(out);
    save = out.toByteArray();
  }

  private void step(Work work) {
    GameChanges x = work == Work.APPLY ? world.commands() : world;
    Entity unit = x.spawn(Unit.of(7));
    x.addStunned(unit, 7);
    x.addMaterial(unit, "m" + unit.version());
    x.attach(unit, first.get(0));
    x.destroy(unit);
    switch (work) {
      case SINGLE_CHANGES -> living.first();
      case SYNC_POINTS -> world.sync();
      case QUERY_WIDE -> {
        world.add(living, new Stunned(7));
        world.removeStunned(living);
      }
      case APPLY -> {
        first.forEach(each -> x.addStunned(each, 7));
        first.forEach(x::removeStunned);
        world.apply();
      }
      case RESTORE -> world.restore(checkpoint);
    }
  }

  /** Depending on the JIT, recording may overflow wherever the apply would. */
  private void applyAnyway() {
    try {
      step(Work.APPLY);
    } finally {
      world.apply();
    }
  }

  private void mend(int way) throws IOException {
    switch (way) {
      case 0 -> world.clear();
      case 1 -> world.restore(checkpoint);
      default -> world.load(new ByteArrayInputStream(save));
    }
    assertThat(world.entityCount()).isEqualTo(way == 0 ? 0 : first.size());
    EntityList issued = new EntityList();
    world.spawnMany(200, Unit.of(7), issued);
    assertThat(issued).doesNotHaveDuplicates().doesNotContainAnyElementsOf(first);
    first = List.of(issued.get(0));
    for (Work work : List.of(Work.SINGLE_CHANGES, Work.APPLY, Work.QUERY_WIDE)) {
      step(work);
    }
    assertThat(world.entityCount()).isEqualTo(way == 0 ? 200 : 240);
    assertWhole();
  }

  private void assertWhole() {
    for (Living unit : living) {
      assertThat(unit.health().points()).isEqualTo(7);
      assertThat(world.getPosition(unit.entity()).x()).isEqualTo(7);
    }
    new DazedQuery(world).forEach(it -> assertThat(it.stunned().ticks()).isEqualTo(7));
    assertThat(living.count()).isEqualTo(living.entities().size());
    assertThat(new AnythingQuery(world).entities())
        .hasSize(world.entityCount())
        .allMatch(world::isAlive);
  }

  private void assertRefusesEverything() {
    Entity unit = first.get(0);
    List<ThrowingCallable> calls =
        List.of(
            () -> world.isAlive(unit),
            () -> world.hasHealth(unit),
            () -> world.getHealth(unit),
            () -> world.setHealth(unit, 1),
            () -> world.addFrozen(unit),
            () -> world.removeHealth(unit),
            () -> world.destroy(unit),
            () -> world.destroy(living),
            () -> world.childrenOf(unit),
            () -> world.spawnMany(1, Unit.of(1)),
            () -> living.get(unit),
            () -> living.forEach(each -> {}),
            () -> Schedule.of(world).tick(1),
            () -> world.save(OutputStream.nullOutputStream()),
            () -> world.merge(new ByteArrayInputStream(save)),
            world::spawn,
            world::getScore,
            world::sync,
            world::apply,
            world::checkpoint,
            world::describe,
            living::count,
            living::first,
            living::snapshot);
    for (ThrowingCallable call : calls) {
      assertThatIllegalStateException()
          .isThrownBy(call)
          .withMessageContainingAll("StackOverflowError", "clear, restore or load");
    }
  }
}
