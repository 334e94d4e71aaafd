package dev.colonnade.tests.model;

import dev.colonnade.tests.model.access.Ear;
import dev.colonnade.tests.model.lockstep.Lockstep;
import dev.colonnade.tests.model.reference.Announcer;
import dev.colonnade.tests.model.reference.Cause;
import dev.colonnade.tests.model.script.BulkSteps;
import dev.colonnade.tests.model.script.Episodes;
import dev.colonnade.tests.model.script.HearingSteps;
import dev.colonnade.tests.model.script.Step;
import dev.colonnade.tests.model.script.Steps;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

/** Holds hooks, a mirror and indexes to the model, in scripts made of {@link Episodes}. */
@AddLifecycleHook(Seeded.class)
class HearingTest {
  /** The causes for which each sound must be heard in some script. */
  private static final Map<Ear.Sound, Set<Cause>> OCCASIONS =
      Map.of(
          Ear.Sound.WRITE,
          EnumSet.complementOf(EnumSet.of(Cause.SPAWN, Cause.MERGE, Cause.INSTANTIATE, Cause.EMIT)),
          Ear.Sound.ENTRY,
          EnumSet.of(
              Cause.SPAWN,
              Cause.ADD,
              Cause.REMOVE,
              Cause.SWITCH,
              Cause.EDGE,
              Cause.BEREAVEMENT,
              Cause.LOAD,
              Cause.MERGE,
              Cause.INSTANTIATE),
          Ear.Sound.EXIT,
          EnumSet.range(Cause.ADD, Cause.DOOM),
          Ear.Sound.EVENT,
          EnumSet.of(Cause.EMIT));

  @Property(tries = 60)
  @StatisticsReport(onFailureOnly = true)
  void smallWorldIsHeardAsTheModelSays(
      @ForAll("smallOpenings") Step opening, @ForAll("smallScripts") List<Step> script) {
    Lockstep both = new Lockstep().hearEverything();
    Scripts.checkEachStep(both, List.of(opening), script);

    OCCASIONS.forEach(
        (sound, causes) ->
            causes.forEach(
                cause -> requireInSomeScript(new Announcer.Occasion(sound, cause), both)));
  }

  /** Other hooks would have every change reported, and so hide one that was missed. */
  @Property(tries = 60)
  void smallWorldIsHeardByOneKindOfHookAlone(
      @ForAll("sounds") Ear.Sound sound,
      @ForAll("smallOpenings") Step opening,
      @ForAll("smallScripts") List<Step> script) {
    Lockstep both = new Lockstep();
    both.ears.keepOnly(Ear.all(sound));
    Scripts.checkEachStep(both, List.of(opening), script);
  }

  @Property(tries = 3)
  void largeWorldIsHeardAsTheModelSaysOnAnyNumberOfWorkers(
      @ForAll("workers") int workers,
      @ForAll("largeOpenings") Step opening,
      @ForAll("largeScripts") List<Step> script) {
    Scripts.checkEachStep(
        new Lockstep(workers, BulkSteps.POPULATION).hearEverything(), List.of(opening), script);
  }

  @Property(tries = 6)
  void largeWorldIsHeardByThoseWhoComeLate(
      @ForAll("workers") int workers,
      @ForAll("largeOpenings") Step opening,
      @ForAll("listeners") Step listener,
      @ForAll("indexes") Step indexes,
      @ForAll("largeScripts") List<Step> script) {
    Scripts.checkEachStep(
        new Lockstep(workers, BulkSteps.POPULATION), List.of(opening, listener, indexes), script);
  }

  @Provide
  Arbitrary<Ear.Sound> sounds() {
    return Arbitraries.of(Ear.Sound.WRITE, Ear.Sound.WRITE, Ear.Sound.ENTRY, Ear.Sound.EXIT);
  }

  @Provide
  Arbitrary<Integer> workers() {
    return Arbitraries.of(1, 2, 3, 4);
  }

  @Provide
  Arbitrary<Step> smallOpenings() {
    return Episodes.smallOpenings();
  }

  @Provide
  Arbitrary<Step> largeOpenings() {
    return BulkSteps.openings();
  }

  @Provide
  Arbitrary<Step> listeners() {
    return Steps.listening();
  }

  @Provide
  Arbitrary<Step> indexes() {
    return HearingSteps.indexing();
  }

  @Provide
  Arbitrary<List<Step>> smallScripts() {
    return BulkSteps.scripts(Episodes.small(), 16);
  }

  @Provide
  Arbitrary<List<Step>> largeScripts() {
    return BulkSteps.scripts(Episodes.large(), 10);
  }

  private static void requireInSomeScript(Announcer.Occasion occasion, Lockstep both) {
    if (Seeded.scale() >= 1) {
      Statistics.label(occasion.toString())
          .collect(both.occasions().contains(occasion))
          .coverage(checker -> checker.check(true).count(count -> count > 0));
    }
  }
}
