package dev.colonnade.benchmarks.suite;

import static dev.colonnade.benchmarks.suite.Side.peer;

import dev.colonnade.benchmarks.peer.artemis.ArtemisMovers;
import dev.colonnade.benchmarks.peer.ashley.AshleyMovers;
import dev.colonnade.benchmarks.peer.dominion.DominionMovers;
import dev.colonnade.benchmarks.peer.fleks.FleksMovers;
import dev.colonnade.benchmarks.workload.MoverWorld;
import dev.colonnade.benchmarks.workload.Workload;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Makes the peers' sides of a workload on movers in one table. */
final class MoverPeers {
  private MoverPeers() {}

  /** Dominion and Ashley have an effort of their own, because they are far behind. */
  static Side[] of(
      Function<IntFunction<MoverWorld>, IntFunction<Workload>> workload,
      int entities,
      Effort leaders,
      Effort others) {
    return new Side[] {
      peer(Library.ARTEMIS, entities, leaders, workload.apply(ArtemisMovers::new)),
      peer(Library.FLEKS, entities, leaders, workload.apply(FleksMovers::new)),
      peer(Library.DOMINION, entities, others, workload.apply(DominionMovers::new)),
      peer(Library.ASHLEY, entities, others, workload.apply(AshleyMovers::new))
    };
  }
}
