package dev.colonnade.tests.model.reference;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityPrefab;
import dev.colonnade.tests.model.access.Lists;
import dev.colonnade.tests.model.access.Probes;
import dev.colonnade.tests.model.schema.ArenaChanges;
import java.util.List;

/** Makes one instance of a prefab. */
public record Instantiate(EntityPrefab real, ModelPrefab prefab) implements Verb {
  /** The model needs every handle, so only a prefab of one entity can do without a list. */
  @Override
  public List<Entity> call(ArenaChanges on, Probes probes, Operands with) {
    return prefab.size() <= 1 && with.n() % 2 == 0
        ? Lists.unlessNone(on.instantiate(real))
        : Lists.of(on.instantiate(real, new EntityList()));
  }

  @Override
  public void apply(ModelWorld model, Operands with, List<Entity> returned) {
    model.admit(prefab.instance(returned), Cause.INSTANTIATE);
  }

  @Override
  public List<Entity> names(Operands with) {
    return List.of();
  }

  @Override
  public int spawns() {
    return prefab.size();
  }

  @Override
  public int cost() {
    return prefab.size();
  }
}
