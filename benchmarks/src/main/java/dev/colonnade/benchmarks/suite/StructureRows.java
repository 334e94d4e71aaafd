package dev.colonnade.benchmarks.suite;

import static dev.colonnade.benchmarks.suite.Comparison.with;
import static dev.colonnade.benchmarks.suite.Comparison.withPeers;
import static dev.colonnade.benchmarks.suite.Effort.BRIEF;
import static dev.colonnade.benchmarks.suite.Effort.FAR_BEHIND;
import static dev.colonnade.benchmarks.suite.Effort.LONG_WARMUP;
import static dev.colonnade.benchmarks.suite.Effort.NORMAL;
import static dev.colonnade.benchmarks.suite.Metric.ROUND_TRIP;
import static dev.colonnade.benchmarks.suite.Side.ours;
import static dev.colonnade.benchmarks.suite.Side.peer;
import static dev.colonnade.benchmarks.suite.Suite.STANDARD;
import static dev.colonnade.benchmarks.suite.Target.atLeast;
import static dev.colonnade.benchmarks.suite.Target.atMost;

import dev.colonnade.benchmarks.colonnade.ColonnadeMixedTick;
import dev.colonnade.benchmarks.colonnade.ColonnadeMovers;
import dev.colonnade.benchmarks.colonnade.OneCommand;
import dev.colonnade.benchmarks.peer.artemis.ArtemisMixedTick;
import dev.colonnade.benchmarks.peer.ashley.AshleyMixedTick;
import dev.colonnade.benchmarks.peer.dominion.DominionMixedTick;
import dev.colonnade.benchmarks.peer.fleks.FleksMixedTick;
import dev.colonnade.benchmarks.workload.MoverWorkloads;
import java.util.List;
import java.util.stream.Stream;

/** The rows that spawn, destroy, add and remove in a JVM that has run nothing else. */
final class StructureRows {
  private StructureRows() {}

  static List<Row> all() {
    return List.of(mixedTick(), addRemoveAll(), oneCommand());
  }

  private static Row addRemoveAll() {
    String title = "Add then remove on a whole table, local buffer, ";
    Side[] inOrder = MoverPeers.of(MoverWorkloads::addRemove, STANDARD, BRIEF, FAR_BEHIND);
    Side[] shuffled =
        Stream.of(MoverPeers.of(MoverWorkloads::addRemoveShuffled, STANDARD, BRIEF, FAR_BEHIND))
            .map(side -> side.named(side.id() + "-shuffled"))
            .toArray(Side[]::new);
    return Row.of("add-remove-all", ROUND_TRIP)
        .measuring(
            ours("local", STANDARD, NORMAL, MoverWorkloads.addRemove(ColonnadeMovers::local)),
            ours(
                "local-shuffled",
                STANDARD,
                NORMAL,
                MoverWorkloads.addRemoveShuffled(ColonnadeMovers::local)))
        .measuring(inOrder)
        .measuring(shuffled)
        .showing(
            with(title + "walk order", "local", atLeast(1.2), idsOf(inOrder)),
            with(title + "shuffled", "local-shuffled", atLeast(1.2), idsOf(shuffled)));
  }

  private static String[] idsOf(Side[] sides) {
    return Stream.of(sides).map(Side::id).toArray(String[]::new);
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
