package dev.colonnade.tests.parallel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Run;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.HealthRef;
import dev.colonnade.tests.fixture.LivingQuery;
import dev.colonnade.tests.fixture.Position;
import dev.colonnade.tests.fixture.PositionRef;
import dev.colonnade.tests.fixture.Score;
import dev.colonnade.tests.fixture.ScoreRef;
import dev.colonnade.tests.fixture.StunnedRef;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OverlapTest extends WorldFixture {
  private static final int COUNT = 30_000;

  static final class Stages {
    @ForEach(parallel = true)
    static void grow(HealthRef health) {
      health.points(health.points() + 1);
    }

    @ForEach(parallel = true)
    static void copy(Health health, PositionRef position) {
      position.y(health.points());
    }

    @ForEach(parallel = true)
    static void wipe(HealthRef health) {
      health.points(0);
    }

    @ForEach(parallel = true)
    static void count(StunnedRef stunned) {
      stunned.ticks(stunned.ticks() + 1);
    }

    @Run(parallel = true)
    static void sum(LivingQuery living, ScoreRef score) {
      living.forEach(row -> score.points(score.points() + row.health().points()));
    }

    @ForEach(parallel = true)
    static void stamp(Score score, PositionRef position) {
      position.x(score.points());
    }
  }

  /** Its systems use no common component, so only the instance keeps them apart. */
  static final class Journal {
    final List<Integer> entries = new ArrayList<>();

    @Run(parallel = true)
    void first() {
      LockSupport.parkNanos(20_000_000);
      entries.add(1);
    }

    @Run(parallel = true)
    void second() {
      entries.add(2);
    }
  }

  @Test
  void parallelSystemsThatDoNotConflictRunAtTheSameTime() {
    Phaser meeting = new Phaser(2);
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    Consumer<GameCommands> meet =
        x -> {
          threads.add(Thread.currentThread());
          meeting.arriveAndAwaitAdvance();
        };

    tickOnFourWorkers(Tasks.recordingInParallel(meet), Tasks.recordingInParallel(meet));

    assertThat(threads).hasSize(2).anyMatch(Thread::isDaemon);
  }

  @Test
  void theRowsOfOneParallelSystemAreSplitAmongThreads() {
    units(COUNT);
    Phaser meeting = new Phaser(2);
    Set<Thread> threads = ConcurrentHashMap.newKeySet();

    tickOnFourWorkers(
        Tasks.forEachInParallel(
            (entity, health, x) -> {
              if (health.points() == 0 || health.points() == COUNT - 1) {
                threads.add(Thread.currentThread());
                meeting.arriveAndAwaitAdvance();
              }
            }));

    assertThat(threads).hasSize(2);
  }

  @Test
  void otherSystemsAndHooksStayOnTheCallersThread() {
    units(COUNT);
    Set<Thread> threads = ConcurrentHashMap.newKeySet();
    world.onAddFrozen((entity, tag) -> threads.add(Thread.currentThread()));

    tickOnFourWorkers(
        Tasks.forEachInParallel((entity, health, x) -> x.addFrozen(entity)),
        Tasks.forEach((entity, health, x) -> threads.add(Thread.currentThread())),
        Tasks.running(() -> threads.add(Thread.currentThread())));

    assertThat(threads).containsExactly(Thread.currentThread());
  }

  @Test
  void systemsThatConflictGiveTheResultOfTheirListedOrder() {
    List<Entity> units = units(COUNT);

    tickOnFourWorkers(
        StagesSystems.grow(),
        StagesSystems.copy(),
        StagesSystems.wipe(),
        StagesSystems.grow(),
        StagesSystems.sum(),
        StagesSystems.stamp());

    assertThat(IntStream.range(0, COUNT))
        .allMatch(i -> world.getPosition(units.get(i)).equals(new Position(COUNT, i + 1)));
  }

  @Test
  void systemsThatShareAnInstanceDoNotOverlap() {
    Journal journal = new Journal();
    tickOnFourWorkers(JournalSystems.first(journal), JournalSystems.second(journal));

    assertThat(journal.entries).containsExactly(1, 2);
  }

  @Test
  void theDescriptionGivesTheOrderAndWhySystemsDoNotOverlap() {
    Journal journal = new Journal();
    try (Schedule schedule =
        Schedule.builder(world)
            .add(StagesSystems.grow())
            .add(StagesSystems.copy())
            .fence()
            .add(JournalSystems.first(journal))
            .add(JournalSystems.second(journal))
            .workers(2)
            .build()) {
      schedule.tick(1);

      assertThat(schedule.describe())
          .containsSubsequence(
              "Stages.grow",
              "Stages.copy",
              "Health",
              "fence",
              "Journal.first",
              "Journal.second",
              "instance")
          .containsPattern("Journal.first.*\\d ?.?s");
    }
  }

  @Test
  void partitionsThatSpanTablesVisitEachEnabledRowOnce() {
    List<Entity> units = units(COUNT);
    for (Entity unit : units) {
      world.addStunned(unit, 0);
      world.setStunnedEnabled(unit, points(unit) % 7 > 1);
      world.addMaterial(unit, "wood" + Integer.numberOfTrailingZeros(points(unit)));
    }

    tickOnFourWorkers(StagesSystems.count());

    assertThat(units)
        .allMatch(unit -> world.getStunned(unit).ticks() == (points(unit) % 7 > 1 ? 1 : 0));
  }

  private void tickOnFourWorkers(SystemTask... tasks) {
    try (Schedule schedule = Schedule.builder(world).add(tasks).workers(4).build()) {
      schedule.tick(1);
    }
  }
}
