package dev.colonnade.tests.model.script;

import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.access.Link;
import dev.colonnade.tests.model.access.Selection;
import dev.colonnade.tests.model.lockstep.Lockstep;
import dev.colonnade.tests.model.lockstep.Scope;

/** The steps that write values. */
final class ValueSteps {
  private ValueSteps() {}

  record SetValue(Picks entity, Kind kind, int n) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.values.set(entity.first(both, scope), kind, n);
    }
  }

  record SetPayload(Picks source, Link link, int n) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.values.setPayload(source.first(both, scope), link, n);
    }
  }

  record SetScore(int n) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.values.setScore(n);
    }
  }

  record HoldRef(Picks entity, Kind kind) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.values.holdRef(entity.first(both, scope), kind);
    }
  }

  record HoldCursor(Picks entity, Selection selection) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.values.holdCursor(entity.first(both, scope), selection);
    }
  }

  record UseRefs(int n) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.values.useRefs(n);
    }
  }

  record WriteRow(int n) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.values.writeInWalk(scope, n);
    }
  }
}
