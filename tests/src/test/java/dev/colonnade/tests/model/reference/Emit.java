package dev.colonnade.tests.model.reference;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.access.Probes;
import dev.colonnade.tests.model.access.Signal;
import dev.colonnade.tests.model.schema.ArenaChanges;
import java.util.List;

/** An event: a command that changes nothing, and so is never refused. */
public record Emit(Signal signal) implements Verb {
  @Override
  public List<Entity> call(ArenaChanges on, Probes probes, Operands with) {
    signal.emit(on, with.n(), with.entity());
    return List.of();
  }

  @Override
  public void apply(ModelWorld model, Operands with, List<Entity> returned) {
    model.emit(signal, signal.value(with.n(), with.entity()));
  }

  @Override
  public List<Entity> names(Operands with) {
    return List.of();
  }
}
