package dev.colonnade.tests.model.script;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.access.Link;
import dev.colonnade.tests.model.access.Selection;
import dev.colonnade.tests.model.access.Single;
import dev.colonnade.tests.model.lockstep.Lockstep;
import dev.colonnade.tests.model.lockstep.Scope;
import dev.colonnade.tests.model.lockstep.Values;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/** The steps that write values. */
final class ValueSteps {
  private ValueSteps() {}

  /** Writes by handle, to so many entities at a time. */
  static Arbitrary<Step> writes(Arbitrary<Integer> counts) {
    Arbitrary<Values.Pen> pens = Arbitraries.of(Values.Pen.class);
    Combinators.Combinator5<Picks, Integer, Kind, Values.Pen, Integer> operands =
        Combinators.combine(Draws.picks(), counts, Draws.writableKinds(), pens, Draws.numbers());
    return Draws.opaque(
        Arbitraries.frequencyOf(
            Tuple.of(4, operands.as(SetValue::new)),
            Tuple.of(2, operands.as(Retouch::new)),
            Tuple.of(
                1,
                Combinators.combine(Arbitraries.of(Single.class), pens, Draws.numbers())
                    .as(SetSingleton::new))));
  }

  /** Steps that take a ref and keep it. */
  static Arbitrary<Step> holds() {
    return Draws.opaque(
        Arbitraries.frequencyOf(
            Tuple.of(4, Combinators.combine(Draws.picks(), Draws.writableKinds()).as(HoldRef::new)),
            Tuple.of(2, Combinators.combine(Draws.picks(), Draws.selections()).as(HoldCursor::new)),
            Tuple.of(1, Draws.selections().map(HoldFirst::new)),
            Tuple.of(1, Arbitraries.of(Single.class).map(HoldSingleton::new))));
  }

  record SetValue(Picks entities, int count, Kind kind, Values.Pen pen, int n) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      List<Entity> picked = entities.take(count, both, scope);
      for (int i = 0; i < count; i++) {
        // Refusals are slow, and one says as much as hundreds.
        if (i == 0 || both.state().find(picked.get(i), kind) != null) {
          both.values.set(picked.get(i), kind, pen, n + i);
        }
      }
    }
  }

  record Retouch(Picks entities, int count, Kind kind, Values.Pen pen, int n) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      entities.take(count, both, scope).forEach(it -> both.values.retouch(it, kind, pen, n));
    }
  }

  record SetPayload(Picks source, Link link, int n) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.values.setPayload(source.first(both, scope), link, n);
    }
  }

  record SetSingleton(Single single, Values.Pen pen, int n) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.values.set(single, pen, n);
    }
  }

  record HoldSingleton(Single single) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.values.holdRef(single);
    }
  }

  record HoldFirst(Selection selection) implements Step {
    @Override
    public void run(Lockstep both, Scope scope) {
      both.values.holdFirst(selection);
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
