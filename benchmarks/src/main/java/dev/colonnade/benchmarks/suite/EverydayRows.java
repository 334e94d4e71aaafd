package dev.colonnade.benchmarks.suite;

import static dev.colonnade.benchmarks.suite.Comparison.with;
import static dev.colonnade.benchmarks.suite.Comparison.withPeers;
import static dev.colonnade.benchmarks.suite.Effort.BRIEF;
import static dev.colonnade.benchmarks.suite.Effort.EVERYDAY;
import static dev.colonnade.benchmarks.suite.Effort.FAR_BEHIND;
import static dev.colonnade.benchmarks.suite.Effort.LONG_WARMUP;
import static dev.colonnade.benchmarks.suite.Metric.ROUND_TRIP;
import static dev.colonnade.benchmarks.suite.Side.handWritten;
import static dev.colonnade.benchmarks.suite.Side.ours;
import static dev.colonnade.benchmarks.suite.Side.peer;
import static dev.colonnade.benchmarks.suite.Suite.STANDARD;
import static dev.colonnade.benchmarks.suite.Target.REPORT_COST;
import static dev.colonnade.benchmarks.suite.Target.REPORT_SPEED;
import static dev.colonnade.benchmarks.suite.Target.atLeast;
import static dev.colonnade.benchmarks.suite.Target.atMost;

import dev.colonnade.benchmarks.colonnade.BatchSteering;
import dev.colonnade.benchmarks.colonnade.ColonnadeCrowd;
import dev.colonnade.benchmarks.colonnade.ColonnadeSmallGame;
import dev.colonnade.benchmarks.colonnade.FiveLambdas;
import dev.colonnade.benchmarks.colonnade.RareCommand;
import dev.colonnade.benchmarks.colonnade.RareHandleCommand;
import dev.colonnade.benchmarks.colonnade.Walks;
import dev.colonnade.benchmarks.handwritten.CrowdArrays;
import dev.colonnade.benchmarks.peer.artemis.ArtemisCrowd;
import dev.colonnade.benchmarks.peer.artemis.ArtemisSmallGame;
import dev.colonnade.benchmarks.peer.ashley.AshleyCrowd;
import dev.colonnade.benchmarks.peer.ashley.AshleySmallGame;
import dev.colonnade.benchmarks.peer.dominion.DominionCrowd;
import dev.colonnade.benchmarks.peer.dominion.DominionSmallGame;
import dev.colonnade.benchmarks.peer.fleks.FleksCrowd;
import dev.colonnade.benchmarks.peer.fleks.FleksSmallGame;
import dev.colonnade.benchmarks.workload.Crowd;
import dev.colonnade.benchmarks.workload.CrowdWorkloads;
import dev.colonnade.benchmarks.workload.SmallGame;
import dev.colonnade.benchmarks.workload.SmallGameRules;
import dev.colonnade.benchmarks.workload.Workload;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;

/**
 * The rows that do what an ordinary game does, beside the peers. A JVM first runs the other sides
 * that its library has in these rows; see {@link Suite#rehearsal}.
 */
final class EverydayRows {
  private static final Effort ONE_JVM = EVERYDAY.inOneFork();

  private EverydayRows() {}

  static List<Row> all() {
    return List.of(
        addRemove(),
        interleaved(),
        spawnDestroy(),
        bigBody(),
        iterate(),
        fiveLambdas(),
        readShuffled(),
        smallGame(),
        withoutOptimiser(
            "c1-small", "A small", "views", Walks::systemWithViews, CrowdWorkloads::move),
        withoutOptimiser(
            "c1-big",
            "A large",
            "refs",
            CrowdWorkloads.steer(ColonnadeCrowd::local),
            CrowdWorkloads::steer),
        rareCommand());
  }

  private static Row addRemove() {
    String title = "Add then remove on a random tenth, ";
    return Row.of("add-remove", ROUND_TRIP)
        .measuring(routes(CrowdWorkloads::addRemove))
        .measuring(crowds(CrowdWorkloads::addRemove, EVERYDAY, ONE_JVM, FAR_BEHIND))
        .measuring(ashley(CrowdWorkloads::addRemove))
        .showing(
            withPeers(title + "local buffer", "local", atLeast(1)),
            withPeers(title + "on the world", "world", atLeast(0.7)),
            withPeers(title + "default buffer", "default", REPORT_SPEED));
  }

  private static Row interleaved() {
    String title = "10,000 adds, removes, destroys and spawns in random order, local buffer";
    return Row.of("interleaved", ROUND_TRIP)
        .measuring(
            ours("local", STANDARD, EVERYDAY, CrowdWorkloads.interleaved(ColonnadeCrowd::local)))
        .measuring(crowds(CrowdWorkloads::interleaved, EVERYDAY, ONE_JVM, FAR_BEHIND))
        .measuring(ashley(CrowdWorkloads::interleaved))
        .showing(withPeers(title, "local", atLeast(0.8)));
  }

  /** Ashley is left out: one operation takes it seconds, a hundred times as long as the others. */
  private static Row spawnDestroy() {
    String title = "Spawn then destroy, ";
    return Row.of("spawn-destroy", ROUND_TRIP)
        .measuring(routes(CrowdWorkloads::spawnDestroy))
        .measuring(crowds(CrowdWorkloads::spawnDestroy, ONE_JVM, EVERYDAY, ONE_JVM))
        .showing(
            withPeers(title + "local buffer", "local", atLeast(3)),
            withPeers(title + "on the world", "world", atLeast(2.5)),
            withPeers(title + "default buffer", "default", atLeast(1.5)));
  }

  private static Row bigBody() {
    String title = "A steering body of over 325 bytes, ";
    return Row.of("big-body", ROUND_TRIP)
        .measuring(
            ours("refs", STANDARD, EVERYDAY, CrowdWorkloads.steer(ColonnadeCrowd::local)),
            ours("batch", STANDARD, EVERYDAY, BatchSteering::ticking))
        .measuring(crowds(CrowdWorkloads::steer, EVERYDAY, ONE_JVM, ONE_JVM))
        .measuring(ashley(CrowdWorkloads::steer))
        .showing(
            withPeers(title + "`@ForEach` with refs", "refs", atLeast(1)),
            withPeers(title + "batch system", "batch", atLeast(1.7)));
  }

  private static Row iterate() {
    String title = "`position += velocity * dt`, ";
    return Row.of("iterate", ROUND_TRIP)
        .measuring(
            ours("system", STANDARD, EVERYDAY, CrowdWorkloads.move(ColonnadeCrowd::local)),
            ours("for", STANDARD, EVERYDAY, Walks::forLoop),
            ours("for-each", STANDARD, EVERYDAY, Walks::forEach),
            ours("batches", STANDARD, ONE_JVM, Walks::batches),
            handWritten("arrays", STANDARD, BRIEF, CrowdArrays::new))
        .measuring(crowds(CrowdWorkloads::move, EVERYDAY, ONE_JVM, ONE_JVM))
        .measuring(ashley(CrowdWorkloads::move))
        .showing(
            withPeers(title + "`@ForEach`", "system", atLeast(6)),
            withPeers(title + "`for (Mover m : movers)`", "for", atLeast(1)),
            withPeers(title + "`movers.forEach`", "for-each", atLeast(5)),
            withPeers(title + "batches", "batches", atLeast(6)),
            with(title + "`@ForEach`", "system", REPORT_COST, "arrays"));
  }

  private static Row fiveLambdas() {
    String title = "Five lambdas through `forEach` on one query type";
    return Row.of("five-lambdas", ROUND_TRIP)
        .measuring(
            ours("for-each", STANDARD, EVERYDAY, FiveLambdas::forEach),
            ours("for", STANDARD, EVERYDAY, FiveLambdas::forLoops))
        .showing(with(title, "for-each", atMost(1), "for"));
  }

  private static Row readShuffled() {
    String title = "Read a component by handle, shuffled, ";
    return Row.of("read-shuffled", ROUND_TRIP)
        .measuring(
            ours("getter", STANDARD, EVERYDAY, CrowdWorkloads.readShuffled(ColonnadeCrowd::local)),
            ours("query-get", STANDARD, EVERYDAY, Walks::queryGet))
        .measuring(crowds(CrowdWorkloads::readShuffled, EVERYDAY, ONE_JVM, FAR_BEHIND))
        .measuring(ashley(CrowdWorkloads::readShuffled))
        .showing(
            withPeers(title + "`getPosition(e)`", "getter", atLeast(0.8)),
            withPeers(title + "`query.get(e)`", "query-get", atLeast(0.5)));
  }

  private static Row smallGame() {
    int count = SmallGameRules.ENTITIES;
    String title = "A small game: 1,000 entities, 40 tables, 30 systems, 10 changes a tick";
    return Row.of("small-game", ROUND_TRIP)
        .measuring(
            ours("schedule", count, LONG_WARMUP, SmallGame.ticks(ColonnadeSmallGame::new)),
            peer(Library.ARTEMIS, count, LONG_WARMUP, SmallGame.ticks(ArtemisSmallGame::new)),
            peer(
                Library.FLEKS,
                count,
                LONG_WARMUP.inOneFork(),
                SmallGame.ticks(FleksSmallGame::new)),
            peer(Library.DOMINION, count, ONE_JVM, SmallGame.ticks(DominionSmallGame::new)),
            peer(
                Library.ASHLEY,
                count,
                LONG_WARMUP.inOneFork(),
                SmallGame.ticks(AshleySmallGame::new)))
        .showing(withPeers(title, "schedule", atLeast(1.5)));
  }

  /** The quick compiler alone stands in for phones and browsers. It needs little warm-up. */
  private static Row withoutOptimiser(
      String id,
      String size,
      String side,
      IntFunction<Workload> system,
      Function<IntFunction<Crowd>, IntFunction<Workload>> workload) {
    String title = size + " body with " + side + ", `-XX:TieredStopAtLevel=1`";
    return Row.of(id, ROUND_TRIP)
        .withJvmOptions("-XX:TieredStopAtLevel=1")
        .measuring(ours(side, STANDARD, BRIEF, system))
        .measuring(crowds(workload, BRIEF, FAR_BEHIND, FAR_BEHIND))
        .measuring(ashley(workload))
        .showing(withPeers(title, side, atLeast(0.7)));
  }

  /** Only the garbage of {@code handle-view} is judged. */
  private static Row rareCommand() {
    String title = "A command on one row in 1,000, by `HandleView`";
    return Row.of("rare-command", ROUND_TRIP)
        .measuring(
            ours("handle-view", STANDARD, EVERYDAY, RareHandleCommand::byHandleView),
            ours("entity", STANDARD, ONE_JVM, RareCommand::byEntity).allocating())
        .showing(with(title, "handle-view", REPORT_COST, "entity"));
  }

  private static Side[] routes(Function<IntFunction<Crowd>, IntFunction<Workload>> workload) {
    return new Side[] {
      ours("local", STANDARD, EVERYDAY, workload.apply(ColonnadeCrowd::local)),
      ours("world", STANDARD, EVERYDAY, workload.apply(ColonnadeCrowd::onWorld)),
      ours("default", STANDARD, ONE_JVM, workload.apply(ColonnadeCrowd::byDefaultBuffer))
    };
  }

  private static Side[] crowds(
      Function<IntFunction<Crowd>, IntFunction<Workload>> workload,
      Effort artemis,
      Effort fleks,
      Effort dominion) {
    return new Side[] {
      peer(Library.ARTEMIS, STANDARD, artemis, workload.apply(ArtemisCrowd::new)),
      peer(Library.FLEKS, STANDARD, fleks, workload.apply(FleksCrowd::new)),
      peer(Library.DOMINION, STANDARD, dominion, workload.apply(DominionCrowd::new))
    };
  }

  private static Side ashley(Function<IntFunction<Crowd>, IntFunction<Workload>> workload) {
    return peer(Library.ASHLEY, STANDARD, FAR_BEHIND, workload.apply(AshleyCrowd::new));
  }
}
