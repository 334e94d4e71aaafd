package dev.colonnade.tests.model.lockstep;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.colonnade.Entity;
import dev.colonnade.SystemTask;
import dev.colonnade.tests.model.access.Sensors;
import dev.colonnade.tests.model.access.SensorsSystems;
import dev.colonnade.tests.model.access.Single;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Holds random numbers to their promise: the same key draws the same number, whatever has happened
 * to the world since, and another key draws another.
 */
final class Dice {
  /** Keeps a long run's memory flat. */
  private static final int MOST_REMEMBERED = 10_000;

  private record Key(long seed, long tick, String name, Entity entity) {}

  private final Lockstep both;
  private Map<Key, Long> draws = new HashMap<>();
  private Set<Long> drawn = new HashSet<>();
  private long seed;

  Dice(Lockstep both) {
    this.both = both;
  }

  /** The schedules' seed. It has few values, so that keys recur. */
  long seed() {
    assertEquals(
        both.state().find(Single.SCORE),
        both.world.getScore(),
        "the singleton that holds the seed");
    if (draws.size() > MOST_REMEMBERED) {
      forget();
    }
    seed = both.world.getScore().points() % 2 + 1;
    return seed;
  }

  /** A system that draws for every entity. */
  SystemTask forEveryone() {
    return SensorsSystems.everyone(
        new Sensors((entity, time, draw) -> check("everyone", entity, draw)));
  }

  void check(String name, Entity entity, long draw) {
    Key key = new Key(seed, both.state().time.tickCount(), name, entity);
    Long earlier = draws.putIfAbsent(key, draw);
    if (earlier == null) {
      assertTrue(drawn.add(draw), () -> key + " drew the number of another key");
    } else {
      assertEquals(earlier, draw, () -> "the draw of " + key);
    }
  }

  void forget() {
    draws = new HashMap<>();
    drawn = new HashSet<>();
  }
}
