package dev.colonnade.benchmarks.suite;

import static dev.colonnade.benchmarks.suite.Comparison.with;
import static dev.colonnade.benchmarks.suite.Comparison.withPeers;
import static dev.colonnade.benchmarks.suite.Effort.BRIEF;
import static dev.colonnade.benchmarks.suite.Effort.NORMAL;
import static dev.colonnade.benchmarks.suite.Effort.TIGHT;
import static dev.colonnade.benchmarks.suite.Metric.ROUND_TRIP;
import static dev.colonnade.benchmarks.suite.Side.handWritten;
import static dev.colonnade.benchmarks.suite.Side.ours;
import static dev.colonnade.benchmarks.suite.Side.peer;
import static dev.colonnade.benchmarks.suite.Suite.MILLION;
import static dev.colonnade.benchmarks.suite.Suite.STANDARD;
import static dev.colonnade.benchmarks.suite.Target.REPORT_COST;
import static dev.colonnade.benchmarks.suite.Target.REPORT_SPEED;
import static dev.colonnade.benchmarks.suite.Target.atLeast;
import static dev.colonnade.benchmarks.suite.Target.atMost;

import dev.colonnade.benchmarks.colonnade.BusyProgram;
import dev.colonnade.benchmarks.colonnade.ColonnadeFragments;
import dev.colonnade.benchmarks.colonnade.ColonnadeMovers;
import dev.colonnade.benchmarks.colonnade.Iteration;
import dev.colonnade.benchmarks.colonnade.Switching;
import dev.colonnade.benchmarks.handwritten.MoverArrays;
import dev.colonnade.benchmarks.peer.artemis.ArtemisFragments;
import dev.colonnade.benchmarks.peer.ashley.AshleyFragments;
import dev.colonnade.benchmarks.peer.dominion.DominionFragments;
import dev.colonnade.benchmarks.peer.fleks.FleksFragments;
import dev.colonnade.benchmarks.workload.Fragmentation;
import dev.colonnade.benchmarks.workload.MoverWorkloads;
import java.util.List;

/** The rows that read and write values. */
final class IterationRows {
  private static final String SAME = "same-arrays";

  private IterationRows() {}

  static List<Row> all() {
    return List.of(
        iterate(10_000, BRIEF, REPORT_SPEED),
        iterateStandard(),
        iterate(MILLION, BRIEF, REPORT_SPEED),
        busy(),
        enableable(),
        largeBody(),
        fragmented(),
        readShuffled());
  }

  private static Row iterate(int count, Effort peers, Target overPeers) {
    String title = "Iterate " + Suite.sizeText(count);
    return Row.of("iterate-" + Suite.sizeId(count), ROUND_TRIP)
        .measuring(
            ours("foreach", count, TIGHT, Iteration::forEach),
            ours("batches", count, TIGHT, Iteration::batches),
            handWritten(SAME, count, TIGHT, Iteration::handWritten),
            handWritten("own-arrays", count, NORMAL, MoverArrays::allocate))
        .measuring(Peers.of(MoverWorkloads::iterate, count, peers, BRIEF))
        .showing(
            with(title + ", `@ForEach`", "foreach", atMost(1.1), SAME),
            with(title + ", batches", "batches", atMost(1.1), SAME),
            with(title + ", `@ForEach`", "foreach", REPORT_COST, "own-arrays"),
            withPeers(title + ", `@ForEach`", "foreach", overPeers),
            withPeers(title + ", batches", "batches", overPeers));
  }

  private static Row iterateStandard() {
    String title = "Iterate 100,000, `for (Mover m : movers)`";
    return iterate(STANDARD, NORMAL, atLeast(6))
        .measuring(
            ours("cursor", STANDARD, NORMAL, Iteration::cursor),
            ours("cursor-two-tables", STANDARD, NORMAL, Iteration::cursorOverTwoTables))
        .showing(
            withPeers(title, "cursor", atLeast(1)),
            withPeers(title + ", in two tables", "cursor-two-tables", atLeast(1)));
  }

  private static Row busy() {
    String title = "Iterate among 20 other hot systems and 30 types, ";
    return Row.of("iterate-busy", ROUND_TRIP)
        .measuring(
            ours("foreach", STANDARD, TIGHT, BusyProgram::forEach),
            ours("batches", STANDARD, TIGHT, BusyProgram::batches),
            handWritten(SAME, STANDARD, TIGHT, BusyProgram::handWritten))
        .showing(
            with(title + "`@ForEach`", "foreach", atMost(1.2), SAME),
            with(title + "batches", "batches", atMost(1.2), SAME));
  }

  private static Row enableable() {
    return Row.of("iterate-enableable", ROUND_TRIP)
        .measuring(
            ours("enableable", STANDARD, TIGHT, Switching::walkAllEnabled),
            ours("plain", STANDARD, TIGHT, Iteration::forEach))
        .showing(
            with("Iterate an enableable component, all on", "enableable", atMost(1.15), "plain"));
  }

  private static Row largeBody() {
    String title = "Iterate with a body that is not inlined, ";
    return Row.of("iterate-not-inlined", ROUND_TRIP)
        .measuring(
            ours("view", STANDARD, BRIEF, Iteration::notInlinedView),
            ours("record", STANDARD, BRIEF, Iteration::notInlinedRecord).allocating(),
            ours("inlined", STANDARD, BRIEF, Iteration::forEach))
        .showing(
            with(title + "taking a `View`", "view", REPORT_COST, "inlined"),
            with(title + "taking a record", "record", REPORT_COST, "inlined"));
  }

  private static Row fragmented() {
    int count = Fragmentation.ENTITIES;
    String title = "Fragmented: 26 archetypes of 20, ";
    return Row.of("fragmented", ROUND_TRIP)
        .measuring(
            ours("foreach", count, NORMAL, ColonnadeFragments::forEach),
            ours("batches", count, NORMAL, ColonnadeFragments::batches),
            peer(Library.ARTEMIS, count, NORMAL, ArtemisFragments::new),
            peer(Library.DOMINION, count, BRIEF, DominionFragments::new),
            peer(Library.ASHLEY, count, BRIEF, AshleyFragments::new),
            peer(Library.FLEKS, count, NORMAL, FleksFragments::new))
        .showing(
            withPeers(title + "`@ForEach`", "foreach", atLeast(1.5)),
            withPeers(title + "batches", "batches", atLeast(1.5)));
  }

  private static Row readShuffled() {
    return Row.of("read-shuffled", ROUND_TRIP)
        .measuring(
            ours("get", STANDARD, NORMAL, MoverWorkloads.readShuffled(ColonnadeMovers::local)))
        .measuring(Peers.of(MoverWorkloads::readShuffled, STANDARD, NORMAL, BRIEF))
        .showing(withPeers("Read a component by handle, shuffled", "get", atLeast(0.6)));
  }
}
