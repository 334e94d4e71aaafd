package dev.colonnade.tests.memory;

import dev.colonnade.tests.fixture.Allocations;
import java.util.LinkedHashMap;
import java.util.Map;

/** Runs a {@link Skirmish} until it is compiled, and prints the bytes that each part allocates. */
final class WarmTick {
  private static final int WARMING_TICKS = 300;
  private static final int MEASURED_TICKS = 10;

  private WarmTick() {}

  public static void main(String[] args) {
    Map<String, Runnable> parts = new Skirmish().parts;
    for (int tick = 0; tick < WARMING_TICKS; tick++) {
      parts.values().forEach(Runnable::run);
    }
    // The least, because a tick in which an array grows or a method is recompiled says nothing.
    Map<String, Long> bytes = new LinkedHashMap<>();
    for (int tick = 0; tick < MEASURED_TICKS; tick++) {
      parts.forEach((name, part) -> bytes.merge(name, Allocations.during(part), Math::min));
    }
    bytes.forEach((name, least) -> System.out.println(name + "=" + least));
  }
}
