package dev.colonnade.benchmarks.suite;

import static dev.colonnade.benchmarks.suite.Comparison.with;
import static dev.colonnade.benchmarks.suite.Effort.BRIEF;
import static dev.colonnade.benchmarks.suite.Effort.NORMAL;
import static dev.colonnade.benchmarks.suite.Effort.TIGHT;
import static dev.colonnade.benchmarks.suite.Metric.ROUND_TRIP;
import static dev.colonnade.benchmarks.suite.Metric.STEP;
import static dev.colonnade.benchmarks.suite.Side.ours;
import static dev.colonnade.benchmarks.suite.Suite.STANDARD;
import static dev.colonnade.benchmarks.suite.Target.REPORT_SPEED;
import static dev.colonnade.benchmarks.suite.Target.atLeast;
import static dev.colonnade.benchmarks.suite.Target.atMost;

import dev.colonnade.benchmarks.colonnade.BusyProgram;
import dev.colonnade.benchmarks.colonnade.ColonnadeMovers;
import dev.colonnade.benchmarks.colonnade.Iteration;
import dev.colonnade.benchmarks.colonnade.ParallelWork;
import dev.colonnade.benchmarks.colonnade.Switching;
import dev.colonnade.benchmarks.colonnade.WholeQuery;
import dev.colonnade.benchmarks.workload.MoverWorkloads;
import dev.colonnade.benchmarks.workload.Workload;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;

/** The rows that hold a feature against the plain way of doing without it. */
final class FeatureRows {
  private FeatureRows() {}

  static List<Row> all() {
    return List.of(
        queryWide(),
        besideHooks(
            "unheard-query-wide",
            "Add then remove on a whole query",
            WholeQuery::addRemoveBesideHooks,
            WholeQuery::addRemove),
        besideHooks(
            "unheard-spawn-destroy",
            "Spawn then destroy",
            MoverWorkloads.spawnDestroy(ColonnadeMovers::besideHooks),
            MoverWorkloads.spawnDestroy(ColonnadeMovers::local)),
        enableable(),
        toggle(),
        workers("parallel-compute", ROUND_TRIP, STANDARD, ParallelWork::computing)
            .showing(twoWorkers("A compute-bound system", atLeast(1.7))),
        workers("parallel-commands", STEP, STANDARD, ParallelWork::recording)
            .showing(twoWorkers("The same, with a spawn or add for every tenth row", atLeast(1.3))),
        workers("parallel-small", ROUND_TRIP, 1000, BusyProgram::smallSystems)
            .showing(twoWorkers("20 small systems on 1,000 entities", atMost(1.2))));
  }

  private static Row queryWide() {
    return Row.of("query-wide", ROUND_TRIP)
        .measuring(
            ours("query", STANDARD, BRIEF, WholeQuery::addRemove),
            ours("per-entity", STANDARD, BRIEF, WholeQuery::addRemoveEach))
        .showing(with("Add then remove on a whole query", "query", atLeast(10), "per-entity"));
  }

  private static Row besideHooks(
      String id, String title, IntFunction<Workload> hooked, IntFunction<Workload> plain) {
    return Row.of(id, ROUND_TRIP)
        .measuring(
            ours("hooked", STANDARD, TIGHT, hooked), ours("no-hooks", STANDARD, TIGHT, plain))
        .showing(with(title + ", with hooks on another type", "hooked", atMost(1.2), "no-hooks"));
  }

  private static Row enableable() {
    return Row.of("iterate-enableable", ROUND_TRIP)
        .measuring(
            ours("enableable", STANDARD, TIGHT, Switching::walkAllEnabled),
            ours("plain", STANDARD, TIGHT, Iteration::forEach))
        .showing(
            with("Iterate an enableable component, all on", "enableable", atMost(1.15), "plain"));
  }

  private static Row toggle() {
    String title = "Switch an enable bit off and on, ";
    return Row.of("toggle", ROUND_TRIP)
        .measuring(
            ours("bit", STANDARD, NORMAL, Switching::bitOnWorld),
            ours("bit-commands", STANDARD, BRIEF, Switching::bitByCommands),
            ours("tag", STANDARD, NORMAL, Switching::tagOnWorld),
            ours("tag-commands", STANDARD, NORMAL, Switching::tagByCommands))
        .showing(
            with(title + "on the world, against a tag there", "bit", atLeast(3), "tag"),
            with(
                title + "on the world, against a tag's fastest route",
                "bit",
                atLeast(3),
                "tag",
                "tag-commands"),
            with(title + "by commands", "bit-commands", REPORT_SPEED, "tag-commands"));
  }

  private static Row workers(
      String id, Metric metric, int entities, BiFunction<Integer, Integer, Workload> workload) {
    return Row.of(id, metric)
        .measuring(
            ours("two-workers", entities, TIGHT, count -> workload.apply(count, 2)),
            ours("one-worker", entities, TIGHT, count -> workload.apply(count, 1)));
  }

  private static Comparison twoWorkers(String title, Target target) {
    return with(title + ", two workers", "two-workers", target, "one-worker");
  }
}
