package dev.colonnade.benchmarks.suite;

import dev.colonnade.benchmarks.peer.artemis.ArtemisMovers;
import dev.colonnade.benchmarks.peer.ashley.AshleyMovers;
import dev.colonnade.benchmarks.peer.dominion.DominionMovers;
import dev.colonnade.benchmarks.peer.fleks.FleksMovers;
import dev.colonnade.benchmarks.workload.MoverWorld;
import dev.colonnade.benchmarks.workload.Workload;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Makes the peers' sides of a workload on movers. */
final class Peers {
  private Peers() {}

  /** Ashley has an effort of its own because it is far behind the others on most rows. */
  static Side[] of(
      Function<IntFunction<MoverWorld>, IntFunction<Workload>> workload,
      int entities,
      Effort effort,
      Effort ashley) {
    return new Side[] {
      Side.peer(Library.ARTEMIS, entities, effort, workload.apply(ArtemisMovers::new)),
      Side.peer(Library.DOMINION, entities, effort, workload.apply(DominionMovers::new)),
      Side.peer(Library.ASHLEY, entities, ashley, workload.apply(AshleyMovers::new)),
      Side.peer(Library.FLEKS, entities, effort, workload.apply(FleksMovers::new))
    };
  }
}
