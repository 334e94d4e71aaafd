package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.workload.Workload;
import java.util.Locale;
import java.util.function.IntFunction;

/**
 * One way of doing a row's work.
 *
 * @param id its name within the row
 * @param entities how many entities one operation handles; costs are compared per entity
 * @param factory sets up the workload for a number of entities
 * @param mayAllocate whether the work is expected to allocate, so that its garbage is reported and
 *     not judged
 */
public record Side(
    String id,
    Library library,
    int entities,
    Effort effort,
    IntFunction<Workload> factory,
    boolean mayAllocate) {

  static Side ours(String id, int entities, Effort effort, IntFunction<Workload> factory) {
    return new Side(id, Library.COLONNADE, entities, effort, factory, false);
  }

  static Side handWritten(String id, int entities, Effort effort, IntFunction<Workload> factory) {
    return new Side(id, Library.HAND_WRITTEN, entities, effort, factory, false);
  }

  static Side peer(Library library, int entities, Effort effort, IntFunction<Workload> factory) {
    String id = library.name().toLowerCase(Locale.ROOT);
    return new Side(id, library, entities, effort, factory, true);
  }

  Side named(String otherId) {
    return new Side(otherId, library, entities, effort, factory, mayAllocate);
  }

  Side allocating() {
    return new Side(id, library, entities, effort, factory, true);
  }

  /**
   * Returns the most bytes that an operation may allocate and still count as making no garbage per
   * entity: a few objects for the whole operation, and one object in every 1,600 entities for the
   * profiler's own overhead.
   */
  public double garbageAllowance() {
    return Math.min(1024, entities) + entities / 100.0;
  }
}
