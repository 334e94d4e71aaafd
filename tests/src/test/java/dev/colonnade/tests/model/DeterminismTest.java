package dev.colonnade.tests.model;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.access.Selection;
import dev.colonnade.tests.model.lockstep.Lockstep;
import dev.colonnade.tests.model.lockstep.Scope;
import dev.colonnade.tests.model.lockstep.Timeline;
import dev.colonnade.tests.model.script.BulkSteps;
import dev.colonnade.tests.model.script.Step;
import dev.colonnade.tests.model.script.Steps;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/**
 * Plays one script on two worlds, of which one is also put through something that must leave no
 * trace, and compares their handles, row order and checksums after each act.
 */
@AddLifecycleHook(Seeded.class)
class DeterminismTest {
  private static final int TRIES = 20;
  private static final int LARGE_TRIES = 3;

  private static final Interval NOTHING = (both, aside) -> both;
  private static final Interval DRAINING = (both, aside) -> drained(both);

  record Act(List<Step> steps, List<Step> aside) {}

  /** What happens to a world between two acts. It returns the world to go on with. */
  private interface Interval {
    Lockstep pass(Lockstep both, List<Step> aside);
  }

  private record Trace(List<Entity> handles, List<List<Entity>> rows, long checksum) {
    static Trace of(Lockstep both) {
      both.syncPoints.sync();
      return new Trace(
          both.state().handles().recent(),
          Stream.of(Selection.values()).map(both.probes::entities).toList(),
          both.world.checksum());
    }
  }

  @Property(tries = TRIES)
  void indexesAndHooksThatOnlyListenLeaveNoTrace(@ForAll("playsWithHousekeeping") List<Act> play) {
    assertSameTraces(play, new Lockstep().hearEverything(), NOTHING, NOTHING);
  }

  @Property(tries = LARGE_TRIES)
  void indexesAndHooksThatOnlyListenLeaveNoTraceInALargeWorld(
      @ForAll("openings") Step opening, @ForAll("bulkPlays") List<Act> play) {
    assertSameTraces(
        perform(play, large(1, opening), NOTHING),
        perform(play, large(2, opening).hearEverything(), NOTHING));
  }

  @Property(tries = LARGE_TRIES)
  void workersLeaveNoTrace(
      @ForAll("openings") Step opening, @ForAll("playsOfTicks") List<Act> play) {
    assertSameTraces(
        perform(play, large(1, opening), NOTHING), perform(play, large(3, opening), NOTHING));
  }

  @Property(tries = TRIES)
  void reservingAndTrimmingLeaveNoTrace(@ForAll("playsWithCapacityChanges") List<Act> play) {
    assertSameTraces(play, new Lockstep(), NOTHING, DeterminismTest::run);
  }

  @Property(tries = 2 * TRIES)
  void rolledBackDetoursLeaveNoTrace(@ForAll("playsWithDetours") List<Act> play) {
    assertSameTraces(play, new Lockstep(), DRAINING, DeterminismTest::runAndRollBack);
  }

  @Property(tries = LARGE_TRIES)
  void rolledBackDetoursLeaveNoTraceInALargeWorld(
      @ForAll("openings") Step opening, @ForAll("bulkPlays") List<Act> play) {
    assertSameTraces(
        perform(play, large(1, opening), DRAINING),
        perform(play, large(2, opening), DeterminismTest::runAndRollBack));
  }

  @Property(tries = TRIES)
  void loadedWorldContinuesLikeTheSavedOne(@ForAll("playsWithDetours") List<Act> play) {
    assertSameTraces(
        play,
        new Lockstep(),
        DRAINING,
        (both, otherHistory) -> {
          Lockstep other = run(new Lockstep(), otherHistory);
          other.timeline.load(drained(both).timeline.save());
          both.close();
          return other;
        });
  }

  @Provide
  Arbitrary<List<Act>> playsWithHousekeeping() {
    Arbitrary<Step> steps =
        Arbitraries.frequencyOf(Tuple.of(6, Steps.play()), Tuple.of(1, Steps.housekeeping()));
    return Steps.scripts(Steps.scripts(steps, 12).map(act -> new Act(act, List.of())), 6);
  }

  @Provide
  Arbitrary<List<Act>> playsWithCapacityChanges() {
    return playsWith(Steps.scripts(Steps.capacity(), 3));
  }

  @Provide
  Arbitrary<List<Act>> playsWithDetours() {
    return playsWith(Steps.scripts(Steps.play(), 10));
  }

  @Provide
  Arbitrary<List<Act>> playsOfTicks() {
    return BulkSteps.scripts(
        Combinators.combine(BulkSteps.play(), BulkSteps.ticks())
            .as((step, tick) -> new Act(List.of(step, tick), List.of())),
        5);
  }

  @Provide
  Arbitrary<List<Act>> bulkPlays() {
    Arbitrary<List<Step>> steps = BulkSteps.scripts(BulkSteps.play(), 2);
    return BulkSteps.scripts(Combinators.combine(steps, steps).as(Act::new), 4);
  }

  @Provide
  Arbitrary<Step> openings() {
    return BulkSteps.openings();
  }

  private static Arbitrary<List<Act>> playsWith(Arbitrary<List<Step>> asides) {
    return Steps.scripts(
        Combinators.combine(Steps.scripts(Steps.play(), 12), asides).as(Act::new), 6);
  }

  private static void assertSameTraces(
      List<Act> play, Lockstep disturbed, Interval calm, Interval disturbance) {
    assertSameTraces(perform(play, new Lockstep(), calm), perform(play, disturbed, disturbance));
  }

  private static void assertSameTraces(List<Trace> expected, List<Trace> actual) {
    for (int act = 0; act < expected.size(); act++) {
      assertEquals(expected.get(act), actual.get(act), "after act " + act);
    }
  }

  private static List<Trace> perform(List<Act> play, Lockstep first, Interval interval) {
    List<Trace> traces = new ArrayList<>();
    Lockstep both = first;
    try {
      for (Act act : play) {
        both = interval.pass(both, act.aside);
        traces.add(Trace.of(run(both, act.steps)));
      }
      both.checkSettledAgreement();
    } finally {
      both.close();
    }
    return traces;
  }

  private static Lockstep run(Lockstep both, List<Step> steps) {
    steps.forEach(step -> step.run(both, Scope.TOP));
    return both;
  }

  private static Lockstep runAndRollBack(Lockstep both, List<Step> detour) {
    Timeline.Moment before = drained(both).timeline.checkpoint(both.world.checkpoint());
    run(both, detour).timeline.restore(before);
    return both;
  }

  private static Lockstep large(int workers, Step opening) {
    return run(new Lockstep(workers, BulkSteps.POPULATION), List.of(opening));
  }

  private static Lockstep drained(Lockstep both) {
    both.edits.drain();
    return both;
  }
}
