package dev.colonnade.tests.misuse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.EntityPrefab;
import dev.colonnade.Query;
import dev.colonnade.tests.fixture.Bullet;
import dev.colonnade.tests.fixture.DazedQuery;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.HealthView;
import dev.colonnade.tests.fixture.Likes;
import dev.colonnade.tests.fixture.LivingQuery;
import dev.colonnade.tests.fixture.Position;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Nothing of a change that the stack cut short shows in the changes after a restore. */
class MendedChangesTest {
  private static final int MOST_FRAMES = 50;

  @Query(without = Likes.class)
  interface Aloof {
    HealthView health();
  }

  enum Change {
    DESTROY_OTHER_EDGES,
    DESTROY_WITH_EDGES,
    DESTROY_QUERY,
    DESTROY_WITHOUT_EDGES,
    INSTANTIATE,
    RECORDED_SPAWNS,
    RECORDED_RUN
  }

  private final GameWorld world = GameWorld.create();
  private final DazedQuery dazed = new DazedQuery(world);
  private final List<Entity> units =
      IntStream.range(0, 40).mapToObj(i -> world.spawn(Unit.of(i))).toList();
  private final List<String> log = new ArrayList<>();
  private final EntityPrefab family;
  private final Checkpoint start;
  private boolean logging;

  /**
   * Units 0 and 1 are dazed, and have the children 2 and 3. Both 3 and 4 like 0, and 5 targets 6.
   */
  MendedChangesTest() {
    for (int i = 0; i < 2; i++) {
      world.addStunned(units.get(i), 1);
      world.attach(units.get(i + 2), units.get(i));
      world.addLikes(units.get(i + 3), units.get(0), 1);
    }
    world.addTargeting(units.get(5), units.get(6), 1);
    family = world.capture(units.get(0));
    start = world.checkpoint();
    new AloofQuery(world).onEnter((entity, row) -> note("aloof ", row.health().points()));
    new LivingQuery(world).onExit((entity, row) -> note("gone ", row.health().points()));
  }

  @Test
  void whatAQueryWideDestroyDoomsThroughALaterMatchEntersNoQueryOnTheWay() {
    logging = true;

    world.destroy(dazed);

    assertThat(log).containsExactlyInAnyOrder("gone 0", "gone 1", "gone 2", "gone 3", "aloof 4");
  }

  @Test
  void everyChangeHasTheOutcomeThatItHadBefore() throws Exception {
    List<List<String>> expected = outcomes();
    int damaged = 0;
    for (Change interrupted : Change.values()) {
      Runnable step = () -> make(interrupted);
      for (int frames = 0; frames < MOST_FRAMES; frames++) {
        record(interrupted);
        Overflow.strikeOnce(frames, step);
        boolean isDamaged = catchThrowable(world::entityCount) != null;
        world.restore(start);
        if (isDamaged) {
          damaged++;
          assertThat(outcomes()).as("after %s", interrupted).isEqualTo(expected);
        }
      }
    }
    assertThat(damaged).as("trials that damaged the world").isGreaterThan(2);
  }

  private List<List<String>> outcomes() {
    return Stream.of(Change.values()).map(this::outcomeOf).toList();
  }

  /** Makes a change, and takes it back. */
  private List<String> outcomeOf(Change change) {
    log.clear();
    logging = true;
    record(change);
    make(change);
    log.add("checksum " + world.checksum());
    logging = false;
    world.restore(start);
    return List.copyOf(log);
  }

  private void record(Change change) {
    GameCommands commands = world.commands();
    if (change == Change.RECORDED_SPAWNS) {
      commands.spawn(Unit.of(50));
      commands.spawn(new Bullet(new Position(1, 2), new Velocity(3, 4)));
    } else if (change == Change.RECORDED_RUN) {
      units.forEach(unit -> commands.addVelocity(unit, 1, 2));
    }
  }

  private void make(Change change) {
    switch (change) {
      case DESTROY_WITH_EDGES -> world.destroy(units.get(0));
      case DESTROY_OTHER_EDGES -> world.destroy(units.get(6));
      case DESTROY_QUERY -> world.destroy(dazed);
      case DESTROY_WITHOUT_EDGES -> world.destroy(units.get(7));
      case INSTANTIATE -> world.instantiate(family);
      case RECORDED_SPAWNS, RECORDED_RUN -> {}
    }
    world.apply();
  }

  private void note(String what, int points) {
    if (logging) {
      log.add(what + points);
    }
  }
}
