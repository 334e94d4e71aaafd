package dev.colonnade.tests.model.script;

import dev.colonnade.tests.model.lockstep.Lockstep;
import dev.colonnade.tests.model.lockstep.Scope;

/**
 * One move of a script. It picks its entities by position, never by handle, so it stays meaningful
 * when shrinking removes the steps before it.
 */
public interface Step {
  void run(Lockstep both, Scope scope);
}
