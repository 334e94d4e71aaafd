package dev.colonnade.tests.model.script;

import dev.colonnade.tests.model.access.Ear;
import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.access.Link;
import dev.colonnade.tests.model.access.Recipe;
import dev.colonnade.tests.model.access.Selection;
import dev.colonnade.tests.model.access.Signal;
import dev.colonnade.tests.model.access.Single;
import dev.colonnade.tests.model.lockstep.Body;
import dev.colonnade.tests.model.lockstep.Pacing;
import dev.colonnade.tests.model.lockstep.ParallelWork;
import dev.colonnade.tests.model.lockstep.Route;
import dev.colonnade.tests.model.lockstep.Values;
import dev.colonnade.tests.model.reference.EdgeVerbs;
import dev.colonnade.tests.model.reference.Emit;
import dev.colonnade.tests.model.reference.EntityVerbs;
import dev.colonnade.tests.model.reference.ModelBuffer;
import dev.colonnade.tests.model.reference.QueryVerbs;
import dev.colonnade.tests.model.reference.Verb;
import dev.colonnade.tests.model.reference.WalkOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/**
 * Short stories for hooks and indexes, which single random steps seldom tell.
 *
 * <p>Comparing the worlds takes a ref to nearly every value, after which the runtime would find a
 * write that it had failed to note. So each episode lies between two sync points of its own.
 */
public final class Episodes {
  private static final Arbitrary<Route> WORLD = Arbitraries.just(Route.WORLD);
  private static final Step SYNC = new WorldSteps.Sync();

  /** How many entities a step takes when it is meant to take many. */
  private final Arbitrary<Integer> many;

  private Episodes(Arbitrary<Integer> many) {
    this.many = many;
  }

  /** Fills a small world, with a few edges of each relation. */
  public static Arbitrary<Step> smallOpenings() {
    Episodes episodes = new Episodes(Draws.between(4, 24));
    List<Arbitrary<Step>> steps = new ArrayList<>();
    for (Recipe recipe : Recipe.values()) {
      steps.add(
          Steps.edits(
              WORLD, Arbitraries.just(List.of(new EntityVerbs.Spawn(recipe))), episodes.many));
    }
    steps.add(episodes.webs());
    return Combinators.combine(steps).as(WorldSteps.Together::new);
  }

  public static Arbitrary<Step> small() {
    return new Episodes(Draws.between(2, 40)).any(Steps.play(), smallOpenings());
  }

  public static Arbitrary<Step> large() {
    return new Episodes(Draws.between(100, 900)).any(BulkSteps.play(), Steps.crowds(WORLD));
  }

  private Arbitrary<Step> any(Arbitrary<Step> play, Arbitrary<Step> refills) {
    Arbitrary<Step> stories =
        Arbitraries.frequencyOf(
            Tuple.of(4, writes()),
            Tuple.of(4, inTurn(writes(), play)),
            Tuple.of(3, inTurn(writes(), changes(), writes())),
            Tuple.of(4, keptRefs()),
            Tuple.of(2, inTurn(wounds(), watchersComeOrGo(), writes())),
            Tuple.of(4, inTurn(wounds(), roundTrips())),
            Tuple.of(3, inTurn(ValueSteps.writes(Draws.between(1, 3)), sweeps())),
            Tuple.of(1, inTurn(webs(), writes(), deaths())),
            Tuple.of(3, inTurn(webs(), wounds(), deaths())),
            Tuple.of(3, inTurn(webs(), writes(), copies(), writes())),
            Tuple.of(4, journeys(play)),
            Tuple.of(2, refills),
            Tuple.of(1, inTurn(changes(), HearingSteps.indexing(), changes())),
            Tuple.of(2, Steps.listening()));
    return inTurn(Arbitraries.just(SYNC), stories, Arbitraries.just(SYNC));
  }

  /** Writes by one of the routes. */
  private Arbitrary<Step> writes() {
    Arbitrary<List<Verb>> adds = Draws.kinds().map(kind -> List.of(new EntityVerbs.Add(kind)));
    return Draws.opaque(
        Arbitraries.frequencyOf(
            Tuple.of(2, ValueSteps.writes(Arbitraries.just(1))),
            Tuple.of(3, ValueSteps.writes(many)),
            Tuple.of(2, onWorldOrApplied(routes -> Steps.edits(routes, adds, many))),
            Tuple.of(5, walks(Draws.numbers().map(n -> List.of(new ValueSteps.WriteRow(n)))))));
  }

  /** Writes that nearly any change which follows will have to report first. */
  private static Arbitrary<Step> wounds() {
    return Combinators.combine(Arbitraries.of(WalkOrder.class), Draws.numbers())
        .as(
            (order, n) -> {
              Routine body = new Routine(List.of(new ValueSteps.WriteRow(n)), 1, 900, -1, false);
              return new WalkSteps.Loop(Selection.ANYONE, order, body);
            });
  }

  /** Changes that take entities out of a query and back in. */
  private Arbitrary<Step> roundTrips() {
    Verb stun = new EntityVerbs.Add(Kind.STUNNED);
    Arbitrary<List<Verb>> trips =
        Arbitraries.of(
            List.of(
                new EntityVerbs.SetEnabled(Kind.SHIELD, false),
                new EntityVerbs.SetEnabled(Kind.SHIELD, true)),
            List.of(
                stun,
                new EntityVerbs.SetEnabled(Kind.STUNNED, false),
                new EntityVerbs.Remove(Kind.STUNNED)),
            List.of(
                new EntityVerbs.Remove(Kind.HEALTH),
                new EntityVerbs.AddBundle(Recipe.MOTE),
                stun,
                new EntityVerbs.Remove(Kind.STUNNED)),
            List.of(new EdgeVerbs.AddEdge(Link.LIKES), new EdgeVerbs.RemoveEdge(Link.LIKES)));
    Picks guards = new Picks(Picks.Pool.GUARDS_IN_ROW_ORDER, 0, 1);
    return onWorldOrApplied(
        routes ->
            Combinators.combine(routes, trips, many)
                .as((route, verbs, count) -> new Edit(route, verbs, count, guards, guards, 0, 1)));
  }

  /** Query-wide changes, which skip most rows when only a few could have been written. */
  private static Arbitrary<Step> sweeps() {
    Arbitrary<List<Verb>> verbs =
        Combinators.combine(Draws.selections(), Draws.kinds(), Draws.oneIn(2))
            .as(
                (selection, kind, single) ->
                    List.of(
                        single
                            ? new EntityVerbs.Remove(kind)
                            : new QueryVerbs.RemoveAll(selection, kind),
                        new QueryVerbs.AddAll(Selection.ANYONE, kind)));
    return onWorldOrApplied(routes -> Steps.edits(routes, verbs, Arbitraries.just(1)));
  }

  /** Writes through a ref or an array that is older than a change or a registration. */
  private Arbitrary<Step> keptRefs() {
    Arbitrary<Step> between = Arbitraries.oneOf(changes(), watchersComeOrGo());
    Arbitrary<Step> use = Draws.numbers().map(ValueSteps.UseRefs::new);
    Arbitrary<Step> writeRow = Draws.numbers().map(ValueSteps.WriteRow::new);
    Arbitrary<Step> inRow =
        Arbitraries.oneOf(Steps.edits(WORLD, Arbitraries.just(1)), watchersComeOrGo());
    Arbitrary<List<Step>> body =
        Combinators.combine(writeRow, inRow, writeRow)
            .as((first, then, last) -> List.of(first, then, last));
    return Arbitraries.oneOf(
        inTurn(ValueSteps.holds(), ValueSteps.holds(), use),
        inTurn(ValueSteps.holds(), ValueSteps.holds(), between, use, between, use),
        walks(body, Draws.between(1, 6)));
  }

  private Arbitrary<Step> walks(Arbitrary<List<Step>> steps) {
    return walks(steps, Arbitraries.oneOf(Draws.between(1, 3), many));
  }

  /** Loops, batches and systems of either kind that run some steps at their rows. */
  private static Arbitrary<Step> walks(Arbitrary<List<Step>> steps, Arbitrary<Integer> turns) {
    Arbitrary<Body> bodies =
        Combinators.combine(
                steps, Arbitraries.of(1, 2, 5, 31), turns, Arbitraries.of(-1, -1, -1, 2))
            .as((body, period, count, lastRow) -> new Routine(body, period, count, lastRow, false));
    Arbitrary<Selection> selections = Draws.selections();
    return Arbitraries.frequencyOf(
        Tuple.of(
            3,
            Combinators.combine(selections, Arbitraries.of(WalkOrder.class), bodies)
                .as(WalkSteps.Loop::new)),
        Tuple.of(1, Combinators.combine(selections, bodies).as(WalkSteps.Batches::new)),
        Tuple.of(1, Combinators.combine(selections, bodies, Draws.oneIn(2)).as(Episodes::tick)));
  }

  private static Step tick(Selection selection, Body body, boolean advancesTime) {
    ParallelWork events = new ParallelWork(List.of(new Emit(Signal.HIT)), 5);
    return new WalkSteps.Tick(
        ModelBuffer.NO_BUDGET, advancesTime, Pacing.PLAIN, Map.of(selection, body), events);
  }

  private Arbitrary<Step> changes() {
    return Steps.edits(WORLD, many);
  }

  /** Opens or closes one of the two {@code onChange} hooks of every type. */
  private static Arbitrary<Step> watchersComeOrGo() {
    List<Ear> first = Ear.all(Ear.Sound.WRITE);
    return Arbitraries.of(first.stream().map(Ear::second).toList(), first)
        .map(HearingSteps.Toggle::new);
  }

  /** Edges of every relation among the same entities, so that cascades and losses overlap. */
  private Arbitrary<Step> webs() {
    Arbitrary<Picks> picks =
        Combinators.combine(Draws.between(0, 12), Arbitraries.of(1, 1, 2, 3, -1))
            .as((from, stride) -> new Picks(Picks.Pool.LIVING, from, stride));
    Arbitrary<List<Verb>> edges =
        Arbitraries.of(
                Link.LIKES,
                Link.TARGETING,
                Link.LIKES,
                Link.TARGETING,
                Link.CHILD_OF,
                Link.DEPENDS_ON)
            .<Verb>map(EdgeVerbs.AddEdge::new)
            .list()
            .ofMinSize(1)
            .ofMaxSize(2);
    Arbitrary<Step> strand =
        Combinators.combine(edges, many, picks, picks)
            .as(
                (verbs, count, from, to) ->
                    new Edit(Route.WORLD, verbs, Math.min(count, 150), from, to, 0, 1));
    return inTurn(strand, strand, strand);
  }

  private Arbitrary<Step> deaths() {
    Arbitrary<List<Verb>> single = Arbitraries.just(List.of(new EntityVerbs.Destroy()));
    Arbitrary<List<Verb>> wide =
        Arbitraries.of(Selection.MARKED, Selection.HUNTERS, Selection.GUARDS, Selection.MOVERS)
            .map(selection -> List.of(new QueryVerbs.DestroyAll(selection)));
    return onWorldOrApplied(
        routes ->
            Arbitraries.frequencyOf(
                Tuple.of(2, Steps.edits(routes, single, many)),
                Tuple.of(1, Steps.edits(routes, wide, Arbitraries.just(1)))));
  }

  private Arbitrary<Step> copies() {
    return onWorldOrApplied(routes -> PrefabSteps.copies(routes, many, Draws.between(1, 2)));
  }

  /** Takes a copy and comes back to it, with writes and changes still unreported. */
  private Arbitrary<Step> journeys(Arbitrary<Step> play) {
    Arbitrary<Step> meanwhile = Arbitraries.oneOf(writes(), inTurn(play, writes()));
    Arbitrary<Step> weather =
        Draws.numbers().map(n -> new ValueSteps.SetSingleton(Single.CLIMATE, Values.Pen.SETTER, n));
    Arbitrary<Step> save = Arbitraries.just(new WorldSteps.Save());
    return Arbitraries.oneOf(
        inTurn(
            Arbitraries.just(new WorldSteps.Mark()),
            meanwhile,
            Arbitraries.just(new WorldSteps.RollBack()),
            writes()),
        inTurn(save, weather, meanwhile, Arbitraries.just(new WorldSteps.Load()), writes()),
        inTurn(save, deaths(), meanwhile, Arbitraries.just(new WorldSteps.Merge()), writes()));
  }

  private static Arbitrary<Step> onWorldOrApplied(
      Function<Arbitrary<Route>, Arbitrary<Step>> edits) {
    return Arbitraries.oneOf(
        edits.apply(WORLD),
        inTurn(
            edits.apply(Arbitraries.just(Route.LOCAL_BUFFER)),
            Arbitraries.just(new WorldSteps.Apply(Route.LOCAL_BUFFER))));
  }

  @SafeVarargs
  private static Arbitrary<Step> inTurn(Arbitrary<Step>... steps) {
    List<Arbitrary<Step>> list = new ArrayList<>();
    for (Arbitrary<Step> step : steps) {
      list.add(step);
    }
    return Draws.opaque(Combinators.combine(list).as(WorldSteps.Together::new));
  }
}
