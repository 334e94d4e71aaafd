package dev.colonnade.tests.random;

import dev.colonnade.Entity;
import dev.colonnade.KeyedRandom;
import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Collects what systems draw. */
abstract class DiceFixture extends WorldFixture {
  private final Map<Entity, Long> noted = new ConcurrentHashMap<>();

  /** Is a system's body that notes its entity's next number. */
  final void note(Entity entity, KeyedRandom random) {
    noted.put(entity, random.nextLong());
  }

  final Map<Entity, Long> notedDuring(Runnable action) {
    noted.clear();
    action.run();
    return Map.copyOf(noted);
  }

  /** What is noted in a run, which leaves the tick count alone. */
  final Map<Entity, Long> notedIn(Schedule.Builder builder) {
    try (Schedule schedule = builder.build()) {
      return notedDuring(() -> schedule.run(1));
    }
  }

  final Map<Entity, Long> notedIn(SystemTask... tasks) {
    return notedIn(listing(tasks));
  }

  final Schedule.Builder listing(SystemTask... tasks) {
    return Schedule.builder(world).add(tasks);
  }

  static List<Long> longs(KeyedRandom random, int count) {
    return Stream.generate(random::nextLong).limit(count).toList();
  }
}
