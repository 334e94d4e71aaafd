package dev.colonnade.tests.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.access.Link;
import dev.colonnade.tests.model.access.Selection;
import dev.colonnade.tests.model.access.Topic;
import dev.colonnade.tests.model.derived.Key;
import dev.colonnade.tests.model.lockstep.Lockstep;
import dev.colonnade.tests.model.lockstep.Route;
import dev.colonnade.tests.model.lockstep.Scope;
import dev.colonnade.tests.model.reference.EdgeVerbs;
import dev.colonnade.tests.model.reference.EntityVerbs;
import dev.colonnade.tests.model.reference.Operands;
import dev.colonnade.tests.model.reference.QueryVerbs;
import dev.colonnade.tests.model.reference.Verb;
import dev.colonnade.tests.model.script.BulkSteps;
import dev.colonnade.tests.model.script.Step;
import dev.colonnade.tests.model.script.Steps;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import net.jqwik.api.Tuple;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/**
 * A small world lives through many ticks of random steps, and a large one through fewer. Run it
 * with {@code mvn -Pall,soak -pl tests -am verify}, which also fixes the heap.
 */
@Tag("soak")
@AddLifecycleHook(Seeded.class)
class SoakTest {
  private static final int STRETCHES = 20;
  private static final int WARM_UP_STRETCHES = 4;
  private static final int POOL_SIZE = 3000;

  /** Between full comparisons, every row that a system visits and every hook is still checked. */
  private static final int TICKS_PER_COMPARISON = 10;

  /**
   * The size of a run, and what it may use.
   *
   * @param slots several times what is ever alive or reserved at once, and far below what is
   *     spawned
   * @param toleranceKib how far the heap may grow after the warm-up
   * @param renewsSchedules whether samples leave out the schedules, whose many segments go on
   *     finding larger batches for a long time
   */
  private record Limits(
      int ticks, int population, int slots, int toleranceKib, boolean renewsSchedules) {}

  /**
   * The steps of a run.
   *
   * @param refill runs whenever the population is below half of its limit
   * @param any may replace the whole world, which {@code play} never does
   */
  private record Life(
      Arbitrary<Step> refill, Arbitrary<Step> play, Arbitrary<Step> any, Arbitrary<Step> ticks) {}

  /** The tolerance is below what a leak of 8 bytes a tick would add. */
  @Property(tries = 1, shrinking = ShrinkingMode.OFF)
  void smallWorldStaysFlatAndAgreesWithTheModel(@ForAll Random random) {
    Step nothing = (both, scope) -> {};
    soak(
        new Limits(Integer.getInteger("soak.ticks", 100_000), 60, 5_000, 512, false),
        new Life(
            Arbitraries.just(nothing),
            Steps.play(),
            Steps.any(),
            Steps.ticks(Arbitraries.just(true))),
        random);
  }

  /**
   * Buffers keep the room of their largest batch. The tolerance is what a leak of 2 KiB a tick, of
   * thousands of commands, would add.
   */
  @Property(tries = 1, shrinking = ShrinkingMode.OFF)
  void largeWorldStaysFlatAndAgreesWithTheModel(@ForAll Random random) {
    soak(
        new Limits(
            Integer.getInteger("soak.largeTicks", 2_000), BulkSteps.POPULATION, 50_000, 3072, true),
        new Life(BulkSteps.openings(), BulkSteps.play(), BulkSteps.any(), BulkSteps.ticks()),
        random);
  }

  private static void soak(Limits limits, Life life, Random random) {
    Supplier<Step> refill = pool(life.refill, random);
    Supplier<Step> ticks = pool(life.ticks, random);
    Supplier<Step> any = pool(life.any, random);
    Supplier<Step> continuous =
        pool(
            Arbitraries.frequencyOf(Tuple.of(20, life.play), Tuple.of(1, Steps.listening())),
            random);
    int length = limits.ticks / STRETCHES;
    List<Long> heap = new ArrayList<>();
    try (Lockstep both = new Lockstep(2, limits.population)) {
      makeEveryArchetype(both);
      // An index lasts as long as its world, so one that came later would look like a leak.
      both.indexes.open(List.of(Key.values()));
      for (int stretch = 1; stretch <= STRETCHES; stretch++) {
        // Replacing the whole world could hide a leak, so the middle of the run never does.
        boolean middle = stretch > WARM_UP_STRETCHES && stretch <= STRETCHES - WARM_UP_STRETCHES;
        if (stretch % 2 == 1) {
          both.hearEverything();
        }
        long population = 0;
        for (int tick = 0; tick < length; tick++) {
          if (both.state().size() < limits.population / 2) {
            refill.get().run(both, Scope.TOP);
          }
          (middle ? continuous : any).get().run(both, Scope.TOP);
          ticks.get().run(both, Scope.TOP);
          if (tick % TICKS_PER_COMPARISON == 0) {
            both.checkAgreement();
          }
          population += both.state().size();
        }
        both.checkSettledAgreement();
        long busy = usedHeap();
        empty(both);
        if (limits.renewsSchedules) {
          both.ticks.close();
        }
        heap.add(usedHeap());
        int slots = both.state().handles().slots();
        System.out.printf(
            Locale.ROOT,
            "tick %,7d: %,11d operations, %,5d entities on average, %,6d slots, heap %,6d KiB,"
                + " emptied %,6d KiB%n",
            stretch * length,
            both.operations(),
            population / length,
            slots,
            busy / 1024,
            heap.get(stretch - 1) / 1024);
        assertThat(slots).as("slots used").isLessThan(limits.slots);
      }
    }
    long warm = Collections.max(heap.subList(0, WARM_UP_STRETCHES));
    assertThat(Collections.max(heap))
        .as("the heap in %s", heap)
        .isLessThan(warm + 1024L * limits.toleranceKib);
  }

  /** Draws steps beforehand, so that the generator's own time and memory are not measured. */
  private static Supplier<Step> pool(Arbitrary<Step> steps, Random random) {
    RandomGenerator<Step> generator = steps.generator(POOL_SIZE);
    List<Step> pool =
        Stream.generate(() -> generator.next(random).value()).limit(POOL_SIZE).toList();
    return () -> pool.get(random.nextInt(POOL_SIZE));
  }

  /**
   * A world remembers each set of components that it has seen, and random steps go on finding new
   * ones. So one entity first passes through them all, in Gray code order.
   */
  private static void makeEveryArchetype(Lockstep both) {
    List<Topic> topics = Topic.all();
    both.edits.make(Route.WORLD, new EntityVerbs.SpawnEmpty(), Operands.NONE);
    both.edits.make(Route.WORLD, new EntityVerbs.SpawnEmpty(), Operands.NONE);
    List<Entity> pair = both.state().living();
    Operands with = new Operands(pair.get(1), pair.get(0), 0);
    for (int set = 1; set < 1 << topics.size(); set++) {
      int bit = Integer.numberOfTrailingZeros(set);
      boolean adding = (set >> (bit + 1)) % 2 == 0;
      both.edits.make(Route.WORLD, toggle(topics.get(bit), adding), with);
    }
  }

  private static Verb toggle(Topic topic, boolean adding) {
    if (topic instanceof Link link) {
      return adding ? new EdgeVerbs.AddEdge(link) : new EdgeVerbs.RemoveEdge(link);
    }
    return adding ? new EntityVerbs.Add((Kind) topic) : new EntityVerbs.Remove((Kind) topic);
  }

  /** Destroys every entity and trims, so that samples do not depend on the population. */
  private static void empty(Lockstep both) {
    both.ears.keepOnly(List.of());
    both.mirror.close();
    both.edits.drain();
    // One burst from a hook would otherwise look like a leak, since a buffer keeps its room.
    both.edits.renewIndependentBuffers();
    both.edits.make(Route.WORLD, new QueryVerbs.DestroyAll(Selection.ANYONE), Operands.NONE);
    both.syncPoints.cross(both.world::trim);
    // A query points to the tables of its last walk, freed or not, until it is used again.
    both.ticks.runAllIdle();
    Stream.of(Selection.values()).forEach(both.walks::snapshot);
    both.timeline.forget();
  }

  private static long usedHeap() {
    ManagementFactory.getMemoryMXBean().gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
