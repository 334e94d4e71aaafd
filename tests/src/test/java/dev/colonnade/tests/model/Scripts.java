package dev.colonnade.tests.model;

import dev.colonnade.tests.model.lockstep.Lockstep;
import dev.colonnade.tests.model.lockstep.Scope;
import dev.colonnade.tests.model.script.Step;
import java.util.List;

/** Runs scripts. */
final class Scripts {
  private Scripts() {}

  /** Compares the world with the model after each step, and then closes it. */
  static void checkEachStep(Lockstep both, List<Step> setUp, List<Step> script) {
    try (both) {
      setUp.forEach(step -> step.run(both, Scope.TOP));
      for (Step step : script) {
        step.run(both, Scope.TOP);
        both.checkAgreement();
      }
      both.checkSettledAgreement();
    }
  }
}
