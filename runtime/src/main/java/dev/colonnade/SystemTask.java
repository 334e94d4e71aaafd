package dev.colonnade;

import dev.colonnade.internal.schedule.Task;
import java.util.function.BooleanSupplier;

/**
 * A system, a fence or a group of them, ready to join a {@link Schedule}. Generated {@code Systems}
 * classes and the static methods here make them.
 *
 * <pre>{@code
 * SystemTask combat = SystemTask.group("combat",
 *     AiSystems.think().every(10), SystemTask.fence(), CombatSystems.bury());
 * Schedule schedule = Schedule.of(world, combat.when(() -> fighting));
 * }</pre>
 *
 * <p>A task is immutable and belongs to no world, so it can be listed any number of times.
 */
public interface SystemTask {
  /**
   * {@return a task that runs any code, as a {@link Run} system that takes the world would}
   *
   * @param name its name
   * @param action the code
   */
  static SystemTask of(String name, Runnable action) {
    return Task.running(name, action);
  }

  /**
   * {@return a task that stands for several, so that they can share a condition or an interval}
   * Groups nest, up to 256 deep. By itself a group changes nothing, not even what overlaps.
   *
   * @param name its name
   * @param members the tasks, in order
   */
  static SystemTask group(String name, SystemTask... members) {
    return Task.group(name, members);
  }

  /** {@return a task that does what {@link Schedule.Builder#fence} does, for use in a group} */
  static SystemTask fence() {
    return Task.fence();
  }

  /** {@return the name that was given, or else the class and method, as in {@code Physics.move}} */
  String name();

  /**
   * {@return this task under another name} A system's name is also a key of its {@link
   * KeyedRandom}, so giving one keeps the numbers when the method is renamed.
   *
   * @param name what timings and descriptions call it
   */
  default SystemTask named(String name) {
    return Task.from(this).withName(name);
  }

  /**
   * {@return this task, skipped in each run in which a condition is false} The condition is asked
   * once, at the task's turn and only if its interval is due, on the thread that runs the schedule
   * and after all earlier systems have finished. If it throws, the run ends as when a system does.
   * Several conditions are asked in the order given, until one is false.
   *
   * @param condition may read the world, which throws {@link IllegalStateException} at a change
   */
  default SystemTask when(BooleanSupplier condition) {
    return Task.from(this).withCondition(condition);
  }

  /**
   * {@return this task, run only when {@link Time#tickCount()} is a multiple of a number} Its
   * systems see a {@link Time#delta()} that many times as long. An interval cannot lie inside
   * another, and a schedule that has one cannot be {@linkplain Schedule#run run} without a tick.
   *
   * @param ticks 1 or more
   */
  default SystemTask every(int ticks) {
    return Task.from(this).withTicks(ticks);
  }

  /**
   * {@return this task, run only in ticks in which {@link Time#elapsed()} reaches or passes a
   * multiple of a time} It runs once, with a {@link Time#delta()} of that time for each multiple.
   * It has the limits of {@link #every}.
   *
   * @param seconds finite and above 0, in the unit of the ticks' deltas
   */
  default SystemTask everySeconds(double seconds) {
    return Task.from(this).withSeconds(seconds);
  }
}
