package dev.colonnade.benchmarks.harness;

import dev.colonnade.benchmarks.suite.Side;
import dev.colonnade.benchmarks.workload.Workload;
import java.util.List;

/**
 * Runs other workloads before the measured one, on small worlds, so that the JIT compiles a library
 * for all that a game asks of it and not for one benchmark.
 */
final class Rehearsal {
  private static final int ENTITIES = 1000;

  /** Enough for a call made once a step to be profiled, and for a loop to be fully optimised. */
  private static final int ROUNDS = 400;

  private Rehearsal() {}

  /** The workloads take turns, as in a game's ticks, so that each profile sees them all. */
  static void run(List<Side> sides) {
    List<Workload> workloads = sides.stream().map(side -> side.factory().apply(ENTITIES)).toList();
    for (int round = 0; round < ROUNDS; round++) {
      for (Workload workload : workloads) {
        workload.step();
        workload.undo();
      }
    }
    workloads.forEach(Workload::close);
  }
}
