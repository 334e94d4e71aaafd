package dev.colonnade.internal.schedule;

import dev.colonnade.SystemTask;
import dev.colonnade.World;
import dev.colonnade.internal.schedule.time.Interval;
import dev.colonnade.spi.SystemSpec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;

/** A task as the user wrote it: what it does, under which name, and when. */
public final class Task implements SystemTask {
  static final String UNNAMED_FENCE = "fence";
  // Building and running go down groups by recursion.
  private static final int MOST_DEPTH = 256;

  /** What a task does. */
  sealed interface Work {}

  record Call(SystemSpec system) implements Work {}

  record Members(List<Task> tasks, int depth) implements Work {}

  record Apply() implements Work {}

  final Work work;
  final List<BooleanSupplier> conditions;

  /** More than one is refused by {@code build}, like any interval inside another. */
  final List<Interval> intervals;

  private final String name;

  private Task(String name, Work work, List<BooleanSupplier> conditions, List<Interval> intervals) {
    if (Objects.requireNonNull(name, "The task's name is null.").trim().isEmpty()) {
      throw new IllegalArgumentException(
          "The task's name is blank. Pass one that timings and descriptions can show.");
    }
    this.name = name;
    this.work = work;
    this.conditions = conditions;
    this.intervals = intervals;
  }

  private Task(String name, Work work) {
    this(name, work, Collections.emptyList(), Collections.emptyList());
  }

  public static Task from(SystemTask task) {
    if (Objects.requireNonNull(task, "The system is null.") instanceof Task known) {
      return known;
    }
    if (task instanceof SystemSpec system) {
      return new Task(system.name(), new Call(system));
    }
    throw new IllegalArgumentException(
        task.name()
            + " is not a generated system. Annotate a method with @Run or @ForEach, and add it from"
            + " the generated Systems class, or pass a Runnable to SystemTask.of.");
  }

  static List<Task> fromAll(SystemTask[] tasks) {
    List<Task> all = new ArrayList<>();
    for (SystemTask task : Objects.requireNonNull(tasks, "The systems are null.")) {
      all.add(from(task));
    }
    return all;
  }

  public static Task running(String name, Runnable action) {
    Objects.requireNonNull(action, "The action is null.");
    return from(new SystemSpec(name, context -> action.run()).takesWorld(World.class));
  }

  public static Task group(String name, SystemTask[] members) {
    List<Task> tasks = fromAll(members);
    int depth = 1;
    for (Task task : tasks) {
      if (task.work instanceof Members inner) {
        depth = Math.max(depth, inner.depth + 1);
      }
    }
    if (depth > MOST_DEPTH) {
      throw new IllegalArgumentException(
          name
              + " would nest groups more than "
              + MOST_DEPTH
              + " deep. Collect the tasks in an array, and make one group of them.");
    }
    return new Task(name, new Members(tasks, depth));
  }

  public static Task fence() {
    return new Task(UNNAMED_FENCE, new Apply());
  }

  public Task withName(String newName) {
    return new Task(newName, work, conditions, intervals);
  }

  public Task withCondition(BooleanSupplier condition) {
    Objects.requireNonNull(condition, "The condition is null.");
    return new Task(name, work, plus(conditions, condition), intervals);
  }

  public Task withTicks(int count) {
    return new Task(name, work, conditions, plus(intervals, new Interval.Ticks(count)));
  }

  public Task withSeconds(double length) {
    return new Task(name, work, conditions, plus(intervals, new Interval.Seconds(length)));
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String toString() {
    return name;
  }

  private static <T> List<T> plus(List<T> list, T item) {
    List<T> longer = new ArrayList<>(list);
    longer.add(item);
    return longer;
  }
}
