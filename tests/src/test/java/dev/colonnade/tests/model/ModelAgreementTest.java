package dev.colonnade.tests.model;

import dev.colonnade.tests.model.lockstep.Lockstep;
import dev.colonnade.tests.model.script.BulkSteps;
import dev.colonnade.tests.model.script.BulkTour;
import dev.colonnade.tests.model.script.Step;
import dev.colonnade.tests.model.script.Steps;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;

/** Runs random scripts on a real world and on plain maps, and compares the two after each step. */
@AddLifecycleHook(Seeded.class)
class ModelAgreementTest {
  @Property(tries = 100)
  void worldWithoutHooksAgreesWithTheModel(@ForAll("plainScripts") List<Step> script) {
    Scripts.checkEachStep(new Lockstep(), List.of(), script);
  }

  @Property(tries = 100)
  void worldWithHooksAndRollbackAgreesWithTheModel(
      @ForAll("listeners") Step listener, @ForAll("fullScripts") List<Step> script) {
    Scripts.checkEachStep(new Lockstep(), List.of(listener), script);
  }

  @Property(tries = 12)
  void largeWorldWithoutHooksAgreesWithTheModel(
      @ForAll("openings") Step opening, @ForAll("plainBulkScripts") List<Step> script) {
    Scripts.checkEachStep(new Lockstep(1, BulkSteps.POPULATION), List.of(opening), script);
  }

  @Property(tries = 12)
  void largeWorldWithHooksAndRollbackAgreesWithTheModel(
      @ForAll("listeners") Step listener,
      @ForAll("openings") Step opening,
      @ForAll("fullBulkScripts") List<Step> script) {
    Scripts.checkEachStep(
        new Lockstep(2, BulkSteps.POPULATION), List.of(listener, opening), script);
  }

  @Property(tries = 1)
  void tourOfWholeTablesAgreesWithTheModelHeardOrNot(@ForAll("openings") Step opening) {
    Scripts.checkEachStep(
        new Lockstep(2, BulkSteps.POPULATION), List.of(opening), BulkTour.steps());
    Scripts.checkEachStep(
        new Lockstep(2, BulkSteps.POPULATION).hearEverything(), List.of(opening), BulkTour.steps());
  }

  @Provide
  Arbitrary<List<Step>> plainScripts() {
    return Steps.scripts(Steps.play(), 40);
  }

  @Provide
  Arbitrary<List<Step>> fullScripts() {
    return Steps.scripts(Steps.any(), 50);
  }

  @Provide
  Arbitrary<List<Step>> plainBulkScripts() {
    return BulkSteps.scripts(BulkSteps.play(), 12);
  }

  @Provide
  Arbitrary<List<Step>> fullBulkScripts() {
    return BulkSteps.scripts(BulkSteps.any(), 12);
  }

  @Provide
  Arbitrary<Step> openings() {
    return BulkSteps.openings();
  }

  @Provide
  Arbitrary<Step> listeners() {
    return Steps.listening();
  }
}
