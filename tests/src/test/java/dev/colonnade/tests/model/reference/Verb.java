package dev.colonnade.tests.model.reference;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.access.Probes;
import dev.colonnade.tests.model.schema.ArenaChanges;
import java.util.List;

/** A structural change: how to ask the real world or a buffer for it, and what it means. */
public interface Verb {
  /** Makes the real call. Returns the handles that it issued, or that it said it destroys. */
  List<Entity> call(ArenaChanges on, Probes probes, Operands with);

  /** Makes the change on the model, with the handles that the real call returned. */
  void apply(ModelWorld model, Operands with, List<Entity> returned);

  /** The handles that the call names. */
  default List<Entity> names(Operands with) {
    return List.of(with.entity());
  }

  /** Whether no world could do this, so that a buffer does not take it. */
  default boolean isImpossible(Operands with) {
    return names(with).contains(Entity.NONE) || spawns() < 0;
  }

  /** Whether the world would throw, so that a replay skips it. */
  default boolean isRefused(ModelState state, Operands with) {
    return isImpossible(with) || !names(with).stream().allMatch(state::isAlive);
  }

  default int spawns() {
    return 0;
  }

  /** The share of a budget that the command takes. */
  default int cost() {
    return 1;
  }
}
