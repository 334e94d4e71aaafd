package dev.colonnade.tests.model;

import dev.colonnade.tests.model.lockstep.Lockstep;
import dev.colonnade.tests.model.lockstep.Scope;
import dev.colonnade.tests.model.script.Step;
import dev.colonnade.tests.model.script.Steps;
import java.util.List;
import java.util.stream.Stream;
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
    checkEachStep(script);
  }

  @Property(tries = 100)
  void worldWithHooksAndRollbackAgreesWithTheModel(
      @ForAll("listeners") Step listener, @ForAll("fullScripts") List<Step> script) {
    checkEachStep(Stream.concat(Stream.of(listener), script.stream()).toList());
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
  Arbitrary<Step> listeners() {
    return Steps.listening();
  }

  private static void checkEachStep(List<Step> script) {
    try (Lockstep both = new Lockstep()) {
      for (Step step : script) {
        step.run(both, Scope.TOP);
        both.checkAgreement();
      }
      both.checkSettledAgreement();
    }
  }
}
