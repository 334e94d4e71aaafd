package dev.colonnade.tests.model.script;

import dev.colonnade.tests.model.access.Selection;
import dev.colonnade.tests.model.lockstep.Body;
import dev.colonnade.tests.model.lockstep.Lockstep;
import dev.colonnade.tests.model.lockstep.Pacing;
import dev.colonnade.tests.model.lockstep.ParallelWork;
import dev.colonnade.tests.model.lockstep.Scope;
import dev.colonnade.tests.model.reference.WalkOrder;
import java.util.Map;

/** The steps that read queries. */
final class WalkSteps {
  private WalkSteps() {}

  record Loop(Selection selection, WalkOrder order, Body body) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.walks.loop(selection, order, body);
    }
  }

  record Batches(Selection selection, Body body) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.walks.batches(selection, body);
    }
  }

  record Ask(Selection selection) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.walks.ask(selection);
    }
  }

  record Snapshot(Selection selection) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.walks.snapshot(selection);
    }
  }

  record Tick(
      int budget,
      boolean advancesTime,
      Pacing pacing,
      Map<Selection, Body> bodies,
      ParallelWork parallelWork)
      implements Step {
    Tick with(ParallelWork otherWork) {
      return new Tick(budget, advancesTime, pacing, bodies, otherWork);
    }

    @Override
    public void run(Lockstep both, Scope scope) {
      both.ticks.run(budget, advancesTime, pacing, bodies, parallelWork);
    }
  }
}
