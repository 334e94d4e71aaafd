package dev.colonnade.benchmarks.workload;

import java.util.List;

/** The structural changes of one tick, each with the number of its entity. */
public final class Script {
  /** The strength of a shield and the ticks of a poison are the entity's number. */
  public enum Change {
    ADD_SHIELD,
    REMOVE_SHIELD,
    ADD_POISON,
    REMOVE_POISON,
    /** Destroys the entity, and spawns another with its number and first values. */
    REPLACE
  }

  record Line(Change change, int number) {}

  private final Change[] changes;
  private final int[] numbers;

  Script(List<Line> lines) {
    changes = lines.stream().map(Line::change).toArray(Change[]::new);
    numbers = lines.stream().mapToInt(Line::number).toArray();
  }

  public int size() {
    return numbers.length;
  }

  public Change change(int line) {
    return changes[line];
  }

  public int number(int line) {
    return numbers[line];
  }
}
