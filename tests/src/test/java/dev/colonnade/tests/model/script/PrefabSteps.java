package dev.colonnade.tests.model.script;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.lockstep.Lockstep;
import dev.colonnade.tests.model.lockstep.ParallelWork;
import dev.colonnade.tests.model.lockstep.Prefab;
import dev.colonnade.tests.model.lockstep.Route;
import dev.colonnade.tests.model.lockstep.Scope;
import dev.colonnade.tests.model.reference.EntityVerbs;
import dev.colonnade.tests.model.reference.Operands;
import dev.colonnade.tests.model.reference.Verb;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/** The steps that make and instantiate prefabs. */
final class PrefabSteps {
  private PrefabSteps() {}

  /** A few instances of a prefab of a few entities. */
  static Arbitrary<Step> copies(Arbitrary<Route> routes) {
    return Arbitraries.frequencyOf(
        Tuple.of(7, copies(routes, Arbitraries.of(1, 1, 2, 3, 8), Arbitraries.of(1, 1, 1, 2, 9))),
        Tuple.of(1, Combinators.combine(routes, Draws.picks()).as(PrefabSteps::replacingDisabled)));
  }

  /** Instances of a prefab that is made on the spot from so many picks. */
  static Arbitrary<Step> copies(
      Arbitrary<Route> routes, Arbitrary<Integer> counts, Arbitrary<Integer> repeats) {
    return Draws.opaque(Combinators.combine(routes, moulds(counts), repeats).as(Copy::new));
  }

  /** Steps whose prefab outlives its entities, or the whole world's contents. */
  static Arbitrary<Step> keepsakes(Arbitrary<Route> routes) {
    return Draws.opaque(
        Arbitraries.oneOf(moulds(Draws.sizes()).map(Keep::new), routes.map(CopyKept::new)));
  }

  /** The same runs of a schedule, with a parallel system that instantiates too. */
  static Arbitrary<Step> inParallel(Arbitrary<Step> ticks) {
    return Draws.opaque(
        Combinators.combine(ticks.map(WalkSteps.Tick.class::cast), moulds(Draws.between(1, 4)))
            .as(CopyInParallel::new));
  }

  private static Arbitrary<Mould> moulds(Arbitrary<Integer> counts) {
    Arbitrary<Kind> kinds =
        Arbitraries.oneOf(Draws.kinds(), Arbitraries.of(Kind.MEMORY, Kind.ACCOUNT, Kind.TEAM));
    Arbitrary<Route> routes = Arbitraries.of(Route.WORLD, Route.LOCKED_BUFFER, Route.SMALL_BUDGET);
    Arbitrary<Mould.Treatment> treatments =
        Arbitraries.frequencyOf(
            Tuple.of(
                5, Combinators.combine(kinds, Draws.numbers(), Draws.picks()).as(Mould.With::new)),
            Tuple.of(3, kinds.map(Mould.Without::new)),
            Tuple.of(2, Arbitraries.just(new Mould.SaveAndLoad())),
            Tuple.of(1, routes.map(Mould.Abroad::new)));
    return Draws.opaque(
        Combinators.combine(
                Arbitraries.of(Mould.Source.class),
                Draws.picks(),
                counts,
                Arbitraries.oneOf(
                    Arbitraries.just(List.<Mould.Treatment>of()), Steps.scripts(treatments, 3)))
            .as(Mould::new));
  }

  /** A random {@code with} seldom meets a component that is disabled. */
  private static Step replacingDisabled(Route route, Picks picks) {
    List<Verb> disabling =
        List.of(new EntityVerbs.Add(Kind.SHIELD), new EntityVerbs.SetEnabled(Kind.SHIELD, false));
    Mould mould =
        new Mould(Mould.Source.ROOT, picks, 1, List.of(new Mould.With(Kind.SHIELD, 1, picks)));
    return new WorldSteps.Together(
        List.of(
            new Edit(Route.WORLD, disabling, 1, picks, picks, 0, 0), new Copy(route, mould, 1)));
  }

  private static void instantiate(Lockstep both, Route route, Prefab prefab, int repeats) {
    for (int n = 0; n < repeats && both.room() > 0; n++) {
      both.edits.make(route, prefab.instantiation(), new Operands(Entity.NONE, Entity.NONE, n));
    }
  }

  record Copy(Route route, Mould mould, int repeats) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      mould.cast(both, scope).ifPresent(prefab -> instantiate(both, route, prefab, repeats));
    }
  }

  record Keep(Mould mould) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      mould.cast(both, scope).ifPresent(both.prefabs::keep);
    }
  }

  record CopyKept(Route route) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.prefabs.kept().ifPresent(prefab -> instantiate(both, route, prefab, 1));
    }
  }

  /** The tick's own verbs follow each instantiation, and so act on its first entity. */
  record CopyInParallel(WalkSteps.Tick tick, Mould mould) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      mould.cast(both, scope).ifPresent(prefab -> tick.with(work(both, prefab)).run(both, scope));
    }

    private ParallelWork work(Lockstep both, Prefab prefab) {
      List<Verb> verbs = new ArrayList<>(tick.parallelWork().verbs());
      verbs.add(0, prefab.instantiation());
      int periodThatFits = 1 + prefab.size() * both.state().size() / Math.max(1, both.room());
      return new ParallelWork(verbs, Math.max(periodThatFits, tick.parallelWork().period()));
    }
  }
}
