package dev.colonnade.tests.model.script;

import dev.colonnade.tests.model.access.Link;
import dev.colonnade.tests.model.lockstep.Body;
import dev.colonnade.tests.model.lockstep.ParallelWork;
import dev.colonnade.tests.model.lockstep.Route;
import dev.colonnade.tests.model.reference.EntityVerbs;
import dev.colonnade.tests.model.reference.ModelBuffer;
import dev.colonnade.tests.model.reference.Verb;
import dev.colonnade.tests.model.reference.WalkOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;

/** Random steps for a small world, whose scripts are quick to run and to shrink. */
public final class Steps {
  private Steps() {}

  /** Lists whose lengths are spread evenly, since short ones find little. */
  public static <T> Arbitrary<List<T>> scripts(Arbitrary<T> steps, int maxLength) {
    return steps.list().ofMaxSize(maxLength).withSizeDistribution(RandomDistribution.uniform());
  }

  /** Steps that use every feature. */
  public static Arbitrary<Step> any() {
    return Arbitraries.frequencyOf(
        Tuple.of(40, play()),
        Tuple.of(3, listening()),
        Tuple.of(2, HearingSteps.toggles()),
        Tuple.of(2, HearingSteps.indexing()),
        Tuple.of(7, housekeeping()));
  }

  /** What a simulation does from tick to tick: change, walk, apply and run systems. */
  public static Arbitrary<Step> play() {
    Arbitrary<Route> routes = Draws.routes();
    Arbitrary<Step> ticks = ticks(Draws.oneIn(4).map(frame -> !frame));
    Arbitrary<Step> single =
        Arbitraries.frequencyOf(
            Tuple.of(24, edits(routes, Draws.sizes())),
            Tuple.of(5, crowds(routes)),
            Tuple.of(12, appliedBatches()),
            Tuple.of(5, queryWide(routes)),
            Tuple.of(10, values()),
            Tuple.of(8, syncs()),
            Tuple.of(1, Draws.buffers().map(WorldSteps.Discard::new)),
            Tuple.of(10, loops(routines(2))),
            Tuple.of(
                4, Combinators.combine(Draws.selections(), routines(1)).as(WalkSteps.Batches::new)),
            Tuple.of(3, Draws.selections().map(WalkSteps.Snapshot::new)),
            Tuple.of(6, PrefabSteps.copies(routes)),
            Tuple.of(1, PrefabSteps.inParallel(ticks)),
            Tuple.of(4, ticks));
    return aloneOrTogether(single);
  }

  static Arbitrary<Step> aloneOrTogether(Arbitrary<Step> single) {
    return Arbitraries.frequencyOf(
        Tuple.of(3, single),
        Tuple.of(1, single.list().ofMinSize(1).ofMaxSize(4).map(WorldSteps.Together::new)));
  }

  /** Runs of a schedule. */
  public static Arbitrary<Step> ticks(Arbitrary<Boolean> advancesTime) {
    return Combinators.combine(
            Arbitraries.of(ModelBuffer.NO_BUDGET, ModelBuffer.NO_BUDGET, 10, 100),
            advancesTime,
            Draws.pacings(),
            Arbitraries.maps(Draws.selections(), routines(1).map(Body.class::cast)).ofMaxSize(2),
            Draws.verbs(Draws.between(0, 2))
                .list()
                .ofMaxSize(2)
                .map(verbs -> new ParallelWork(verbs, 3)))
        .as(WalkSteps.Tick::new);
  }

  /** Changes of which hooks there are, and of what they do. */
  public static Arbitrary<Step> listening() {
    Arbitrary<Route> routes =
        Arbitraries.of(
            Route.WORLD, Route.WORLD, Route.DOOR, Route.DEFAULT_BUFFER, Route.LOCAL_BUFFER);
    Arbitrary<Step> reactions =
        Arbitraries.frequencyOf(
            Tuple.of(12, edits(routes, Draws.between(1, 2))),
            Tuple.of(5, ValueSteps.writes(Draws.between(1, 3))),
            Tuple.of(2, PrefabSteps.copies(routes)),
            Tuple.of(2, HearingSteps.lookUps()),
            Tuple.of(1, HearingSteps.toggles()),
            Tuple.of(1, syncs()),
            Tuple.of(2, loops(routines(0))));
    return Draws.opaque(
        Combinators.combine(
                HearingSteps.ears(), Draws.oneIn(4), reactions.list().ofMaxSize(2), Draws.oneIn(6))
            .as(HearingSteps.Listen::new));
  }

  /** Changes of capacity, prefabs that are kept, and steps that replace the whole world. */
  public static Arbitrary<Step> housekeeping() {
    Arbitrary<Step> copies = Arbitraries.of(new WorldSteps.Mark(), new WorldSteps.Save());
    return Arbitraries.frequencyOf(
        Tuple.of(4, capacity()),
        Tuple.of(2, Arbitraries.just(new WorldSteps.Idle())),
        Tuple.of(1, Arbitraries.just(new WorldSteps.Clear())),
        Tuple.of(2, Arbitraries.just(new WorldSteps.Merge())),
        Tuple.of(4, PrefabSteps.keepsakes(Draws.routes())),
        Tuple.of(4, copies),
        Tuple.of(2, retakes()),
        Tuple.of(
            2, copies.map(copy -> new WorldSteps.Together(List.of(new WorldSteps.Drain(), copy)))),
        Tuple.of(6, Arbitraries.of(new WorldSteps.RollBack(), new WorldSteps.Load())));
  }

  /** A tick that is rolled back and made again, which must draw the same numbers. */
  private static Arbitrary<Step> retakes() {
    Arbitrary<Step> ticks = ticks(Arbitraries.just(true));
    return Draws.opaque(
        Combinators.combine(ticks, ticks)
            .as(
                (first, second) ->
                    new WorldSteps.Together(
                        List.of(new WorldSteps.Mark(), first, new WorldSteps.RollBack(), second))));
  }

  /** Sync points that reserve or give back memory. */
  public static Arbitrary<Step> capacity() {
    return Arbitraries.oneOf(
        Arbitraries.just(new WorldSteps.Trim()),
        Combinators.combine(Draws.recipes(), Draws.sizes()).as(WorldSteps.Reserve::new));
  }

  static Arbitrary<Step> edits(Arbitrary<Route> routes, Arbitrary<Integer> repeats) {
    Arbitrary<Verb> verbs = Draws.verbs(Draws.between(-1, 10));
    return edits(
        routes,
        Arbitraries.oneOf(verbs.map(List::of), verbs.list().ofMinSize(1).ofMaxSize(3)),
        repeats);
  }

  static Arbitrary<Step> edits(
      Arbitrary<Route> routes, Arbitrary<List<Verb>> verbs, Arbitrary<Integer> repeats) {
    return Draws.opaque(
        Combinators.combine(
                routes,
                verbs,
                repeats,
                Draws.picks(),
                Draws.picks(),
                Draws.numbers(),
                Draws.between(0, 1))
            .as(Edit::new));
  }

  static Arbitrary<Step> crowds(Arbitrary<Route> routes) {
    Arbitrary<Verb> spawns =
        Combinators.combine(Draws.recipes(), Draws.sizes()).as(EntityVerbs.SpawnMany::new);
    return edits(routes, spawns.map(List::of), Arbitraries.just(1));
  }

  static Arbitrary<Step> queryWide(Arbitrary<Route> routes) {
    return edits(routes, Draws.queryWideVerbs().map(List::of), Arbitraries.just(1));
  }

  /** A few edits in one buffer, applied at once, so that they meet settled entities. */
  private static Arbitrary<Step> appliedBatches() {
    List<Arbitrary<? extends Step>> batches = new ArrayList<>();
    for (Route route : List.of(Route.LOCAL_BUFFER, Route.DEFAULT_BUFFER)) {
      Arbitrary<Route> routes = Arbitraries.just(route);
      Arbitrary<Step> edits =
          Arbitraries.frequencyOf(
              Tuple.of(8, edits(routes, Draws.sizes())),
              Tuple.of(1, PrefabSteps.copies(routes)),
              Tuple.of(1, queryWide(routes)));
      batches.add(applied(route, edits));
    }
    return Arbitraries.oneOf(batches);
  }

  /** A few steps that record in a buffer, and then its apply. */
  static Arbitrary<Step> applied(Route route, Arbitrary<Step> edits) {
    Step apply = new WorldSteps.Apply(route);
    return edits
        .list()
        .ofMinSize(1)
        .ofMaxSize(4)
        .map(
            steps ->
                new WorldSteps.Together(Stream.concat(steps.stream(), Stream.of(apply)).toList()));
  }

  private static Arbitrary<Step> values() {
    return Arbitraries.frequencyOf(
        Tuple.of(7, ValueSteps.writes(Arbitraries.of(1, 1, 8))),
        Tuple.of(
            2,
            Combinators.combine(
                    Draws.picks(), Arbitraries.of(Link.LIKES, Link.TARGETING), Draws.numbers())
                .as(ValueSteps.SetPayload::new)),
        Tuple.of(2, Draws.times().map(WorldSteps.ResetTime::new)),
        Tuple.of(7, ValueSteps.holds()),
        Tuple.of(5, Draws.numbers().map(ValueSteps.UseRefs::new)));
  }

  private static Arbitrary<Step> syncs() {
    return Arbitraries.frequencyOf(
        Tuple.of(1, Arbitraries.just(new WorldSteps.Sync())),
        Tuple.of(3, Draws.buffers().map(WorldSteps.Apply::new)));
  }

  private static Arbitrary<Step> loops(Arbitrary<Routine> bodies) {
    Arbitrary<WalkOrder> orders =
        Arbitraries.of(
            WalkOrder.ROWS,
            WalkOrder.ROWS,
            WalkOrder.FOR_EACH,
            WalkOrder.FOR_EACH,
            WalkOrder.SORTED,
            WalkOrder.SORTED_BY_TWO_KEYS,
            WalkOrder.SHUFFLED,
            WalkOrder.PARENTS_FIRST);
    return Draws.opaque(
        Combinators.combine(Draws.selections(), orders, bodies).as(WalkSteps.Loop::new));
  }

  /** Bodies of walks, with further walks inside them down to a depth. */
  private static Arbitrary<Routine> routines(int depth) {
    Arbitrary<Route> routes =
        Arbitraries.frequency(
            Tuple.of(5, Route.WORLD),
            Tuple.of(1, Route.DOOR),
            Tuple.of(3, Route.SYSTEM),
            Tuple.of(1, Route.DEFAULT_BUFFER));
    Arbitrary<Integer> repeats =
        Arbitraries.frequencyOf(
            Tuple.of(6, Arbitraries.just(1)), Tuple.of(1, Draws.between(2, 30)));
    Arbitrary<Step> flat =
        Arbitraries.frequencyOf(
            Tuple.of(30, edits(routes, repeats)),
            Tuple.of(10, Draws.numbers().map(ValueSteps.WriteRow::new)),
            Tuple.of(8, values()),
            Tuple.of(4, HearingSteps.lookUps()),
            Tuple.of(8, Draws.selections().map(WalkSteps.Ask::new)),
            Tuple.of(2, crowds(routes)),
            Tuple.of(2, PrefabSteps.copies(routes)),
            Tuple.of(1, queryWide(routes)),
            Tuple.of(1, syncs()));
    Arbitrary<Integer> periods = Arbitraries.of(1, 1, 2, 5, 31);
    Arbitrary<Integer> lastRows =
        Arbitraries.frequencyOf(
            Tuple.of(5, Arbitraries.just(-1)), Tuple.of(1, Draws.between(0, 12)));
    Arbitrary<Routine> simple =
        Combinators.combine(
                flat.list().ofMaxSize(4), periods, Draws.between(1, 24), lastRows, Draws.oneIn(4))
            .as(Routine::new);
    if (depth == 0) {
      return Draws.opaque(simple);
    }
    // Few turns, because each runs a whole inner walk.
    Arbitrary<Step> mixed = Arbitraries.oneOf(flat, loops(routines(depth - 1)));
    Arbitrary<Routine> nesting =
        Combinators.combine(
                mixed.list().ofMaxSize(3), periods, Draws.between(1, 2), lastRows, Draws.oneIn(4))
            .as(Routine::new);
    return Draws.opaque(Arbitraries.frequencyOf(Tuple.of(3, simple), Tuple.of(1, nesting)));
  }
}
