package dev.colonnade.benchmarks.suite;

import static dev.colonnade.benchmarks.suite.Comparison.with;
import static dev.colonnade.benchmarks.suite.Comparison.withPeers;
import static dev.colonnade.benchmarks.suite.Effort.BRIEF;
import static dev.colonnade.benchmarks.suite.Effort.LONG_WARMUP;
import static dev.colonnade.benchmarks.suite.Effort.NORMAL;
import static dev.colonnade.benchmarks.suite.Effort.TIGHT;
import static dev.colonnade.benchmarks.suite.Metric.ROUND_TRIP;
import static dev.colonnade.benchmarks.suite.Metric.STEP;
import static dev.colonnade.benchmarks.suite.Side.ours;
import static dev.colonnade.benchmarks.suite.Side.peer;
import static dev.colonnade.benchmarks.suite.Suite.STANDARD;
import static dev.colonnade.benchmarks.suite.Target.atLeast;
import static dev.colonnade.benchmarks.suite.Target.atMost;

import dev.colonnade.benchmarks.colonnade.ColonnadeMixedTick;
import dev.colonnade.benchmarks.colonnade.ColonnadeMovers;
import dev.colonnade.benchmarks.colonnade.OneCommand;
import dev.colonnade.benchmarks.colonnade.Spawning;
import dev.colonnade.benchmarks.peer.artemis.ArtemisMixedTick;
import dev.colonnade.benchmarks.peer.artemis.ArtemisMovers;
import dev.colonnade.benchmarks.peer.ashley.AshleyMixedTick;
import dev.colonnade.benchmarks.peer.dominion.DominionMixedTick;
import dev.colonnade.benchmarks.peer.fleks.FleksMixedTick;
import dev.colonnade.benchmarks.peer.fleks.FleksMovers;
import dev.colonnade.benchmarks.workload.MoverWorkloads;
import java.util.List;

/** The rows that spawn, destroy, add and remove. */
final class StructureRows {
  private StructureRows() {}

  static List<Row> all() {
    return List.of(mixedTick(), addRemoveAll(), spawnInWalk(), oneCommand());
  }

  /** Dominion and Ashley are left out: they take over three times as long as the best peer. */
  private static Row addRemoveAll() {
    String title = "Add then remove on a whole table, local buffer, ";
    return Row.of("add-remove-all", ROUND_TRIP)
        .measuring(
            ours("local", STANDARD, NORMAL, MoverWorkloads.addRemove(ColonnadeMovers::local)),
            peer(Library.ARTEMIS, STANDARD, NORMAL, MoverWorkloads.addRemove(ArtemisMovers::new)),
            peer(Library.FLEKS, STANDARD, BRIEF, MoverWorkloads.addRemove(FleksMovers::new)),
            ours(
                "local-shuffled",
                STANDARD,
                NORMAL,
                MoverWorkloads.addRemoveShuffled(ColonnadeMovers::local)),
            peer(
                    Library.ARTEMIS,
                    STANDARD,
                    NORMAL,
                    MoverWorkloads.addRemoveShuffled(ArtemisMovers::new))
                .named("artemis-shuffled"),
            peer(Library.FLEKS, STANDARD, BRIEF, MoverWorkloads.addRemoveShuffled(FleksMovers::new))
                .named("fleks-shuffled"))
        .showing(
            with(title + "walk order", "local", atMost(1.2), "artemis", "fleks"),
            with(
                title + "shuffled",
                "local-shuffled",
                atMost(1.2),
                "artemis-shuffled",
                "fleks-shuffled"));
  }

  private static Row spawnInWalk() {
    return Row.of("spawn-in-walk", STEP)
        .measuring(
            ours("in-foreach", STANDARD, TIGHT, Spawning::inForEach),
            ours("outside", STANDARD, TIGHT, Spawning::outside),
            ours("in-cursor", STANDARD, TIGHT, Spawning::inCursorWalk),
            ours("after-cursor", STANDARD, TIGHT, Spawning::afterCursorWalk))
        .showing(
            with("Spawn on the world inside a `@ForEach`", "in-foreach", atMost(1.1), "outside"),
            with(
                "Spawn on the world inside a `for` walk",
                "in-cursor",
                atMost(1.1),
                "after-cursor"));
  }

  private static Row mixedTick() {
    return Row.of("mixed-tick", ROUND_TRIP)
        .measuring(
            ours("schedule", STANDARD, LONG_WARMUP, ColonnadeMixedTick::new),
            peer(Library.ARTEMIS, STANDARD, LONG_WARMUP, ArtemisMixedTick::new),
            peer(Library.DOMINION, STANDARD, LONG_WARMUP, DominionMixedTick::new),
            peer(Library.ASHLEY, STANDARD, LONG_WARMUP.inOneFork(), AshleyMixedTick::new),
            peer(Library.FLEKS, STANDARD, LONG_WARMUP, FleksMixedTick::new))
        .showing(
            withPeers(
                "Mixed tick: 6 systems, 8 archetypes, 2% spawned, 2% destroyed, 5% changed",
                "schedule", atLeast(3)));
  }

  private static Row oneCommand() {
    return Row.of("apply-one", ROUND_TRIP)
        .measuring(
            ours("huge-world", 1, NORMAL, OneCommand::inHugeWorld),
            ours("tiny-world", 1, NORMAL, OneCommand::inTinyWorld))
        .showing(
            with(
                "Apply one add, then one remove, among 300 types, 2,000 tables, 1,000,000 entities",
                "huge-world",
                atMost(1.5),
                "tiny-world"));
  }
}
