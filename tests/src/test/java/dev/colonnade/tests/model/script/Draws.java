package dev.colonnade.tests.model.script;

import dev.colonnade.Time;
import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.access.Link;
import dev.colonnade.tests.model.access.Recipe;
import dev.colonnade.tests.model.access.Selection;
import dev.colonnade.tests.model.access.Signal;
import dev.colonnade.tests.model.lockstep.Pacing;
import dev.colonnade.tests.model.lockstep.Part;
import dev.colonnade.tests.model.lockstep.Route;
import dev.colonnade.tests.model.reference.EdgeVerbs;
import dev.colonnade.tests.model.reference.Emit;
import dev.colonnade.tests.model.reference.EntityVerbs;
import dev.colonnade.tests.model.reference.QueryVerbs;
import dev.colonnade.tests.model.reference.Verb;
import java.util.EnumSet;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCases;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.Tuple;

/** The random ingredients of steps. Each shrinks towards its first or smallest value. */
final class Draws {
  private Draws() {}

  static Arbitrary<Integer> between(int min, int max) {
    return Arbitraries.integers().between(min, max).withDistribution(RandomDistribution.uniform());
  }

  /**
   * The same values, which still shrink. jqwik hashes the whole tree of an alternative each time it
   * chooses one, which this cuts short. {@code Arbitraries.fromGenerator} will not do: jqwik takes
   * any two of those that choose by frequency as equal, and draws from one in place of the other.
   */
  static <T> Arbitrary<T> opaque(Arbitrary<T> values) {
    RandomGenerator<T> generator = values.generator(1000);
    return new Arbitrary<>() {
      @Override
      public RandomGenerator<T> generator(int size) {
        return generator;
      }

      @Override
      public EdgeCases<T> edgeCases(int most) {
        return EdgeCases.none();
      }
    };
  }

  static Arbitrary<Boolean> oneIn(int times) {
    return between(1, times).map(n -> n == times);
  }

  static Arbitrary<Integer> numbers() {
    return between(0, 40);
  }

  /** Sizes on both sides of the shortest bulk run and of the ends of enable words. */
  static Arbitrary<Integer> sizes() {
    return Arbitraries.frequencyOf(
        Tuple.of(4, between(1, 3)),
        Tuple.of(4, between(6, 20)),
        Tuple.of(1, between(60, 70)),
        Tuple.of(1, between(120, 260)));
  }

  static Arbitrary<Selection> selections() {
    return Arbitraries.of(Selection.class);
  }

  /** Half of them skip nothing, so that systems still get to do much. */
  static Arbitrary<Pacing> pacings() {
    Arbitrary<Pacing> skipping =
        Combinators.combine(
                oneIn(4).map(plain -> !plain),
                Arbitraries.of(Part.class).set().ofMaxSize(3),
                Arbitraries.of(2, 0, 1, 3, 7, 16))
            .as(Pacing::new);
    return opaque(Arbitraries.oneOf(Arbitraries.just(Pacing.PLAIN), skipping));
  }

  /** Early times in eighths of a second, so that ticks recur and intervals are exact. */
  static Arbitrary<Time> times() {
    return Combinators.combine(between(0, 30), between(0, 6))
        .as((eighths, ticks) -> new Time(0, eighths / 8.0, ticks));
  }

  static Arbitrary<Recipe> recipes() {
    return Arbitraries.of(Recipe.class);
  }

  /** The world half of the time, and otherwise a buffer. */
  static Arbitrary<Route> routes() {
    return Arbitraries.oneOf(
        Arbitraries.of(Route.WORLD, Route.WORLD, Route.WORLD, Route.DOOR), buffers());
  }

  static Arbitrary<Route> buffers() {
    return Arbitraries.of(
        List.copyOf(EnumSet.range(Route.DEFAULT_BUFFER, Route.LARGE_LOCAL_BUDGET)));
  }

  static Arbitrary<Kind> writableKinds() {
    return Arbitraries.of(
        Kind.HEALTH,
        Kind.POSITION,
        Kind.SHIELD,
        Kind.LABEL,
        Kind.MEMORY,
        Kind.ACCOUNT,
        Kind.ACCOUNT);
  }

  static Arbitrary<Picks> picks() {
    Arbitrary<Picks.Pool> pools =
        Arbitraries.frequency(
            Tuple.of(8, Picks.Pool.LIVING),
            Tuple.of(10, Picks.Pool.SUBJECT),
            Tuple.of(8, Picks.Pool.RECENT),
            Tuple.of(4, Picks.Pool.MOVERS_IN_ROW_ORDER),
            Tuple.of(4, Picks.Pool.GUARDS_IN_ROW_ORDER),
            Tuple.of(6, Picks.Pool.SOURCES),
            Tuple.of(1, Picks.Pool.NONE));
    // Small positions make separate steps meet at the same entity.
    Arbitrary<Integer> positions = Arbitraries.oneOf(between(0, 3), between(0, 300));
    return Combinators.combine(pools, positions, Arbitraries.of(1, 1, 1, 0, -1, 2, 7))
        .as(Picks::new);
  }

  /** Changes to single entities, without a sync point. */
  static Arbitrary<Verb> verbs(Arbitrary<Integer> spawnCounts) {
    Arbitrary<Link> links = Arbitraries.of(Link.class);
    return Arbitraries.frequencyOf(
        Tuple.of(4, recipes().map(EntityVerbs.Spawn::new)),
        Tuple.of(1, Arbitraries.just(new EntityVerbs.SpawnEmpty())),
        Tuple.of(3, Combinators.combine(recipes(), spawnCounts).as(EntityVerbs.SpawnMany::new)),
        Tuple.of(4, Arbitraries.just(new EntityVerbs.Destroy())),
        Tuple.of(9, kinds().map(EntityVerbs.Add::new)),
        Tuple.of(2, recipes().map(EntityVerbs.AddBundle::new)),
        Tuple.of(7, kinds().map(EntityVerbs.Remove::new)),
        Tuple.of(4, switches()),
        Tuple.of(3, events()),
        Tuple.of(7, links.map(EdgeVerbs.AddEdge::new)),
        Tuple.of(3, links.map(EdgeVerbs.RemoveEdge::new)));
  }

  static Arbitrary<Verb> events() {
    return Arbitraries.of(Signal.HIT, Signal.HIT, Signal.PING).map(Emit::new);
  }

  static Arbitrary<Verb> switches() {
    return Combinators.combine(
            Arbitraries.of(Kind.SHIELD, Kind.STUNNED, Kind.SHIELD, Kind.ACCOUNT), oneIn(3))
        .as(EntityVerbs.SetEnabled::new);
  }

  static Arbitrary<Verb> queryWideVerbs() {
    return Arbitraries.frequencyOf(
        Tuple.of(4, Combinators.combine(selections(), kinds()).as(QueryVerbs.AddAll::new)),
        Tuple.of(3, Combinators.combine(selections(), kinds()).as(QueryVerbs.RemoveAll::new)),
        Tuple.of(1, selections().map(QueryVerbs.DestroyAll::new)));
  }

  /** Weighted towards those that the queries read. */
  static Arbitrary<Kind> kinds() {
    return Arbitraries.oneOf(
        Arbitraries.of(Kind.HEALTH, Kind.SHIELD, Kind.POSITION),
        Arbitraries.of(Kind.class),
        Arbitraries.of(Kind.class));
  }
}
