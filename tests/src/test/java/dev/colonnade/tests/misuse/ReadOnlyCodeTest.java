package dev.colonnade.tests.misuse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.colonnade.Checkpoint;
import dev.colonnade.ComponentType;
import dev.colonnade.Entity;
import dev.colonnade.KeyedRandom;
import dev.colonnade.Schedule;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.Likes;
import dev.colonnade.tests.fixture.Living;
import dev.colonnade.tests.fixture.ScheduleFixture;
import dev.colonnade.tests.fixture.Score;
import dev.colonnade.tests.fixture.SyncPoint;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.WorldDump;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Conditions and a seed's supplier may read the world in every way, and change it in none. */
class ReadOnlyCodeTest extends ScheduleFixture {
  /** The places in a schedule whose code may only read. */
  enum Place {
    CONDITION,
    SEED
  }

  private final Entity entity = unit(1);
  private final Entity other = unit(2);
  private final ComponentType<?> healthType =
      world.componentTypes().stream()
          .filter(t -> t.name().equals("Health"))
          .findAny()
          .orElseThrow();

  @BeforeEach
  void furnish() {
    world.addStunned(entity, 3);
    world.addLikes(entity, other, 4);
    world.attach(entity, other);
    world.sync();
  }

  @ParameterizedTest
  @EnumSource
  void structuralChangesAreRefused(Place place) {
    assertRefused(
        place,
        world::spawn,
        () -> world.spawn(BULLET),
        () -> world.spawnMany(2, BULLET),
        () -> world.instantiate(world.capture(entity)),
        () -> world.destroy(entity),
        () -> world.addFrozen(entity),
        () -> world.addHealth(entity, 9),
        () -> world.addMaterial(entity, "wood"),
        () -> world.add(entity, BULLET),
        () -> world.removeHealth(entity),
        () -> world.remove(entity, healthType),
        () -> world.setStunnedEnabled(entity, false));
  }

  @ParameterizedTest
  @EnumSource
  void changesToEdgesAreRefused(Place place) {
    assertRefused(
        place,
        () -> world.addTargeting(entity, other, 9),
        () -> world.addLikes(entity, other, 9),
        () -> world.setLikes(entity, other, 9),
        () -> world.setLikes(entity, other, new Likes(9)),
        () -> world.removeLikes(entity, other),
        () -> world.attach(entity, other),
        () -> world.detach(entity));
  }

  @ParameterizedTest
  @EnumSource
  void writesOnTheWorldAreRefused(Place place) {
    assertRefused(
        place,
        () -> world.setHealth(entity, 9),
        () -> world.setHealth(entity, new Health(9)),
        () -> copy(healthType),
        () -> world.setScore(9),
        () -> world.setScore(new Score(9)));
  }

  @ParameterizedTest
  @EnumSource
  void writesThroughCursorsAreRefused(Place place) {
    assertRefused(
        place,
        () -> world.healthRef(entity).points(9),
        () -> world.healthRef(entity).set(new Health(9)),
        () -> world.scoreRef().points(9),
        () -> living.get(entity).health().points(9),
        () -> living.first().health().points(9),
        () -> living.forEach(row -> row.health().points(9)));
    for (Iterable<Living> walk : walks()) {
      assertRefused(place, () -> walk.iterator().next().health().points(9));
    }
  }

  @ParameterizedTest
  @EnumSource
  void syncPointsAreRefused(Place place) {
    Checkpoint checkpoint = world.checkpoint();
    unit(3);

    assertRefused(
        place, world::clear, () -> world.restore(checkpoint), () -> world.destroy(living));
    for (SyncPoint syncPoint : SyncPoint.values()) {
      assertRefused(place, () -> syncPoint.pass(world));
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyReadGivesWhatItDoesOutside(Place place) {
    List<Object> expected = readEverything();
    List<Object> read = new ArrayList<>();

    runIn(place, () -> read.addAll(readEverything()));

    assertThat(read).isEqualTo(expected);
  }

  @ParameterizedTest
  @EnumSource
  void recordingInABufferIsAllowed(Place place) {
    GameCommands own = world.createLocalCommands();

    runIn(
        place,
        () -> {
          world.commands().spawn(Unit.of(3));
          own.spawn(Unit.of(4));
        });
    world.apply(own);

    assertThat(allPoints()).containsExactlyInAnyOrder(1, 2, 3, 4);
  }

  @Test
  void systemsAfterAConditionMayWriteThroughTheQueryThatItWalked() {
    tickOnce(
        Tasks.running(() -> living.forEach(row -> row.health().points(9)))
            .when(() -> !readEverything().isEmpty()));

    assertThat(allPoints()).containsExactly(9, 9);
  }

  private List<Object> readEverything() {
    List<Object> read = new ArrayList<>();
    read.add(WorldDump.of(world));
    read.add(world.healthRef(entity).points());
    read.add(world.scoreRef().points());
    read.add(living.get(entity).health().points());
    read.add(living.first().health().points());
    read.add(List.of(living.count(), living.contains(entity), listOf(living.entities())));
    living.forEach(row -> read.add(row.health().points()));
    walks().forEach(walk -> read.add(collect(walk, row -> row.health().points())));
    read.add(collect(living.snapshot(), row -> row.health().points()));
    read.add(collect(living.batches(), batch -> batch.health().points()[batch.from()]));
    read.add(List.of(listOf(world.ancestorsOf(entity)), listOf(world.descendantsOf(other))));
    read.add(List.of(world.tables().size(), world.describe(entity)));
    read.add(world.capture(other).size());
    return read;
  }

  private List<Iterable<Living>> walks() {
    return List.of(
        living,
        living.sortedBy(row -> row.health().points()),
        living.shuffled(KeyedRandom.of(1)),
        living.parentsFirst());
  }

  private <T> void copy(ComponentType<T> type) {
    world.set(entity, type, world.get(other, type));
  }

  private void assertRefused(Place place, Runnable... changes) {
    long before = world.checksum();
    for (int i = 0; i < changes.length; i++) {
      Runnable change = changes[i];
      assertThatIllegalStateException()
          .as("change %d", i)
          .isThrownBy(() -> runIn(place, change))
          .withMessageContainingAll("condition", "seed", "only read");
      assertThat(world.checksum()).as("after change %d", i).isEqualTo(before);
    }
  }

  private void runIn(Place place, Runnable code) {
    LongSupplier running =
        () -> {
          code.run();
          return 0;
        };
    Schedule.Builder builder = Schedule.builder(world);
    switch (place) {
      case CONDITION -> builder.add(logging("guarded").when(() -> running.getAsLong() == 0));
      case SEED -> builder.seed(running);
    }
    build(builder).run(0);
  }
}
