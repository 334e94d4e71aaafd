package dev.colonnade.tests.model.lockstep;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.SystemTask;
import dev.colonnade.Time;
import dev.colonnade.tests.model.access.Sensors;
import dev.colonnade.tests.model.access.SensorsSystems;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Predicts which parts of a schedule are asked and which run, in what order and at what time. */
final class Turns {
  private record Asked(Part part) {}

  private record Ran(Part part, Time time) {}

  private final Lockstep both;
  private final Deque<Record> expected = new ArrayDeque<>();
  private Pacing pacing;

  Turns(Lockstep both) {
    this.both = both;
  }

  /** Makes the group of a part, with a first member that reports its turn. */
  SystemTask group(Part part, boolean withIntervals, SystemTask... members) {
    SystemTask report =
        SensorsSystems.once(
            new Sensors(
                (entity, time, draw) -> {
                  assertEquals(expected.poll(), new Ran(part, time), "the next turn");
                  both.dice.check(part.name(), entity, draw);
                }));
    SystemTask group =
        SystemTask.group(part.name(), report.named(part.name()), SystemTask.group("rest", members))
            .when(() -> ask(part));
    return withIntervals ? part.withInterval(group) : group;
  }

  /** Works out a run, whose time is given, before it begins. */
  void predict(Pacing pacing, boolean withIntervals, Time time) {
    this.pacing = pacing;
    expected.clear();
    Map<Part, Time> running = new EnumMap<>(Part.class);
    for (Part part : Part.values()) {
      Time outer = part.parent == null ? time : running.get(part.parent);
      Time own = outer != null && withIntervals ? part.timeIn(outer) : outer;
      if (own != null) {
        expected.add(new Asked(part));
        if (!pacing.closed().contains(part)) {
          expected.add(new Ran(part, own));
          running.put(part, own);
        }
      }
    }
  }

  void finish() {
    assertEquals(List.of(), List.copyOf(expected), "turns that did not come");
  }

  private boolean ask(Part part) {
    assertEquals(expected.poll(), new Asked(part), "the next turn");
    assertEquals(both.state().size(), both.world.entityCount(), "entities seen by a condition");
    assertThrows(IllegalStateException.class, both.world::spawn, "a spawn in a condition");
    return !pacing.closed().contains(part);
  }
}
