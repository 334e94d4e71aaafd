package dev.colonnade.tests.model.script;

import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.access.Link;
import dev.colonnade.tests.model.access.Recipe;
import dev.colonnade.tests.model.access.Selection;
import dev.colonnade.tests.model.lockstep.Body;
import dev.colonnade.tests.model.lockstep.ParallelWork;
import dev.colonnade.tests.model.lockstep.Route;
import dev.colonnade.tests.model.reference.EdgeVerbs;
import dev.colonnade.tests.model.reference.EntityVerbs;
import dev.colonnade.tests.model.reference.ModelBuffer;
import dev.colonnade.tests.model.reference.QueryVerbs;
import dev.colonnade.tests.model.reference.Verb;
import dev.colonnade.tests.model.reference.WalkOrder;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/**
 * Random steps for a world of thousands. The runtime has paths of its own for long runs of like
 * commands, whole tables and several partitions, which {@link Steps} seldom reaches.
 */
public final class BulkSteps {
  /** The population at which these steps should stop spawning. */
  public static final int POPULATION = 4000;

  private static final Picks NEWEST = new Picks(Picks.Pool.RECENT, 0, 1);

  private BulkSteps() {}

  /** Lists that are never short, since the world that they run on is dear to fill. They shrink. */
  public static <T> Arbitrary<List<T>> scripts(Arbitrary<T> steps, int length) {
    return steps
        .list()
        .ofMaxSize(length)
        .withSizeDistribution((tries, min, max, center) -> random -> max);
  }

  /**
   * Fills a table for each bundle with values that all differ, mixes their enable bits, and then
   * spawns past the capacity of one.
   */
  public static Arbitrary<Step> openings() {
    List<Arbitrary<Step>> steps = new ArrayList<>();
    Arbitrary<Route> world = Arbitraries.just(Route.WORLD);
    for (Recipe recipe : Recipe.values()) {
      steps.add(
          repeated(
              world, Arbitraries.just(new EntityVerbs.Spawn(recipe)), Draws.between(500, 1100)));
    }
    for (Kind kind : List.of(Kind.SHIELD, Kind.STUNNED)) {
      steps.add(disabling(world, kind));
    }
    steps.add(Arbitraries.just(new WorldSteps.Sync()));
    steps.add(copies(world));
    return Combinators.combine(steps).as(WorldSteps.Together::new);
  }

  /** What {@link #play} does, with hooks that come and go, rollbacks and saves. */
  public static Arbitrary<Step> any() {
    return Arbitraries.frequencyOf(
        Tuple.of(16, play()),
        Tuple.of(1, Steps.listening()),
        Tuple.of(1, HearingSteps.indexing()),
        Tuple.of(2, Steps.housekeeping()));
  }

  /** Changes to hundreds of entities at a time, and a few small steps between them. */
  public static Arbitrary<Step> play() {
    Arbitrary<Route> world = Arbitraries.just(Route.WORLD);
    Arbitrary<Step> single =
        Draws.opaque(
            Arbitraries.frequencyOf(
                Tuple.of(
                    6,
                    Steps.applied(Route.LOCAL_BUFFER, edits(Arbitraries.just(Route.LOCAL_BUFFER)))),
                Tuple.of(
                    4,
                    Steps.applied(
                        Route.DEFAULT_BUFFER, edits(Arbitraries.just(Route.DEFAULT_BUFFER)))),
                Tuple.of(7, edits(world)),
                Tuple.of(1, edits(Draws.buffers())),
                Tuple.of(2, ValueSteps.writes(Draws.between(100, 1200))),
                Tuple.of(2, loops()),
                Tuple.of(2, ticks()),
                Tuple.of(1, PrefabSteps.inParallel(ticks())),
                Tuple.of(3, Steps.play())));
    return Steps.aloneOrTogether(single);
  }

  /** Runs of a schedule whose systems record at all or many of their rows. */
  public static Arbitrary<Step> ticks() {
    // Edges to one target are listed in the order of their replay, which shows that of the
    // segments.
    Arbitrary<List<Verb>> lists =
        Arbitraries.frequencyOf(
            Tuple.of(4, rowVerbs().map(List::of)),
            Tuple.of(2, Draws.verbs(Draws.between(0, 2)).list().ofSize(2)),
            Tuple.of(1, Arbitraries.just(List.of(new EdgeVerbs.AddEdge(Link.LIKES)))));
    return Draws.opaque(
        Combinators.combine(
                Arbitraries.of(ModelBuffer.NO_BUDGET, ModelBuffer.NO_BUDGET, 700),
                Arbitraries.just(true),
                Draws.pacings(),
                Arbitraries.maps(Draws.selections(), bodies()).ofMaxSize(1),
                Combinators.combine(lists, periods()).as(ParallelWork::new))
            .as(WalkSteps.Tick::new));
  }

  private static Arbitrary<Step> edits(Arbitrary<Route> routes) {
    return Draws.opaque(
        Arbitraries.frequencyOf(
            Tuple.of(14, sweeps(routes, sequences())),
            Tuple.of(3, repeated(routes, spawns(), Draws.between(100, 1200))),
            Tuple.of(1, copies(routes)),
            Tuple.of(1, PrefabSteps.copies(routes, Draws.between(100, 700), Draws.between(1, 2))),
            Tuple.of(1, PrefabSteps.copies(routes, Draws.between(1, 3), Draws.between(50, 300))),
            Tuple.of(3, Steps.queryWide(routes)),
            Tuple.of(2, changesToSomeGuards(routes))));
  }

  /** A query-wide change, just after enable bits have made large tables match only in part. */
  private static Arbitrary<Step> changesToSomeGuards(Arbitrary<Route> routes) {
    Arbitrary<Verb> verbs =
        Arbitraries.of(
            new QueryVerbs.AddAll(Selection.GUARDS, Kind.HEALTH),
            new QueryVerbs.AddAll(Selection.GUARDS, Kind.LABEL),
            new QueryVerbs.RemoveAll(Selection.GUARDS, Kind.POSITION),
            new QueryVerbs.DestroyAll(Selection.GUARDS));
    return Combinators.combine(
            disabling(routes, Kind.SHIELD), repeated(routes, verbs, Arbitraries.just(1)))
        .as((bits, change) -> new WorldSteps.Together(List.of(bits, change)));
  }

  private static Arbitrary<Step> disabling(Arbitrary<Route> routes, Kind kind) {
    return sweeps(routes, Arbitraries.just(List.of(new EntityVerbs.SetEnabled(kind, false))));
  }

  private static Arbitrary<Step> sweeps(Arbitrary<Route> routes, Arbitrary<List<Verb>> verbs) {
    return Combinators.combine(routes, verbs, crowds(), Draws.numbers(), increments())
        .as(Sweep::new);
  }

  private static Arbitrary<Step> copies(Arbitrary<Route> routes) {
    Arbitrary<Verb> verbs =
        Combinators.combine(Draws.recipes(), Draws.between(100, 700))
            .as(EntityVerbs.SpawnMany::new);
    return repeated(routes, verbs, Draws.between(1, 2));
  }

  private static Arbitrary<Step> repeated(
      Arbitrary<Route> routes, Arbitrary<Verb> verbs, Arbitrary<Integer> lengths) {
    return Combinators.combine(routes, verbs, lengths, Draws.numbers(), increments())
        .as(
            (route, verb, length, n, increment) ->
                new Edit(route, List.of(verb), length, NEWEST, NEWEST, n, increment));
  }

  /** Numbers that rise by three stand for one team, and so keep soldiers in one table. */
  private static Arbitrary<Integer> increments() {
    return Arbitraries.of(3, 3, 1);
  }

  private static Arbitrary<Crowd> crowds() {
    return Combinators.combine(
            mostly(Selection.ANYONE, Arbitraries.of(Selection.MOVERS, Selection.GUARDS)),
            mostly(0, Draws.between(1, 2)),
            Arbitraries.of(1, 1, 2, Integer.MAX_VALUE),
            Arbitraries.oneOf(Arbitraries.just(Crowd.Part.WHOLE), Arbitraries.of(Crowd.Part.class)),
            Arbitraries.of(Crowd.Order.class),
            Arbitraries.oneOf(
                Arbitraries.just(Crowd.Intruder.NONE), Arbitraries.of(Crowd.Intruder.class)),
            Draws.between(0, 1000))
        .as(Crowd::new);
  }

  private static Arbitrary<Step> loops() {
    return Combinators.combine(Draws.selections(), Arbitraries.of(WalkOrder.class), bodies())
        .as(WalkSteps.Loop::new);
  }

  private static Arbitrary<Body> bodies() {
    return Combinators.combine(Arbitraries.of(Route.WORLD, Route.SYSTEM), rowVerbs(), periods())
        .as(EachRow::new);
  }

  private static Arbitrary<Integer> periods() {
    return Arbitraries.of(1, 1, 2, 7);
  }

  private static Arbitrary<Verb> rowVerbs() {
    return Arbitraries.frequencyOf(Tuple.of(2, changes()), Tuple.of(1, spawns()));
  }

  private static Arbitrary<Verb> spawns() {
    return Arbitraries.frequencyOf(
        Tuple.of(9, Draws.recipes().map(EntityVerbs.Spawn::new)),
        Tuple.of(1, Arbitraries.just(new EntityVerbs.SpawnEmpty())));
  }

  /** Later changes find rows still pending, or bring them back to a table that they have left. */
  private static Arbitrary<List<Verb>> sequences() {
    Arbitrary<List<Verb>> roundTrips =
        Combinators.combine(Arbitraries.of(Kind.SHIELD, Kind.STUNNED), Arbitraries.of(2, 4))
            .as(
                (kind, length) ->
                    List.<Verb>of(
                            new EntityVerbs.Add(kind),
                            new EntityVerbs.SetEnabled(kind, false),
                            new EntityVerbs.Remove(kind),
                            new EntityVerbs.Add(kind))
                        .subList(0, length));
    return Arbitraries.frequencyOf(
        Tuple.of(5, changes().map(List::of)),
        Tuple.of(1, changes().list().ofSize(2)),
        Tuple.of(1, roundTrips));
  }

  private static Arbitrary<Verb> changes() {
    return Arbitraries.frequencyOf(
        Tuple.of(8, Draws.kinds().map(EntityVerbs.Add::new)),
        Tuple.of(1, Draws.recipes().map(EntityVerbs.AddBundle::new)),
        Tuple.of(5, Draws.kinds().map(EntityVerbs.Remove::new)),
        Tuple.of(4, Arbitraries.just(new EntityVerbs.Destroy())),
        Tuple.of(4, Draws.switches()),
        Tuple.of(2, Draws.events()));
  }

  private static <T> Arbitrary<T> mostly(T usual, Arbitrary<T> others) {
    return Arbitraries.frequencyOf(Tuple.of(3, Arbitraries.just(usual)), Tuple.of(1, others));
  }
}
