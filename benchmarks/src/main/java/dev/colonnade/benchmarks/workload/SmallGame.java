package dev.colonnade.benchmarks.workload;

import java.util.function.IntFunction;

/** One library's world of the entities that {@link SmallGameRules} describes, all spawned. */
public interface SmallGame {
  /** Makes the changes of a script that has no poison, and then runs the 30 systems. */
  void tick(Script script);

  /** Returns the sum of each entity's {@link Digest}: the six stats' values, and the shield. */
  long digest();

  /** Returns a maker of workloads that play the next tick of {@link Screenplay#smallGame}. */
  static IntFunction<Workload> ticks(IntFunction<SmallGame> library) {
    return count -> {
      SmallGame game = library.apply(count);
      Screenplay screenplay = Screenplay.smallGame(count);
      game.tick(screenplay.opening());
      return Actions.of(() -> game.tick(screenplay.next()), game::digest);
    };
  }
}
