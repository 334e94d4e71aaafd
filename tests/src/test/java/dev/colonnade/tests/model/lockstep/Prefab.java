package dev.colonnade.tests.model.lockstep;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.colonnade.Entity;
import dev.colonnade.EntityPrefab;
import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.reference.Instantiate;
import dev.colonnade.tests.model.reference.ModelPrefab;
import dev.colonnade.tests.model.reference.Verb;

/** A real prefab and its model. */
public record Prefab(EntityPrefab real, ModelPrefab model) {
  public Prefab {
    assertEquals(model.size(), real.size(), "the size of a prefab");
  }

  public int size() {
    return model.size();
  }

  public Prefab with(Kind kind, int n, Entity mention) {
    Record value = kind.value(n, mention);
    return new Prefab(real.with(value), model.with(kind, value));
  }

  public Prefab without(Kind kind) {
    Class<? extends Record> type = kind.value(0, Entity.NONE).getClass();
    return new Prefab(real.without(type), model.without(kind));
  }

  public Verb instantiation() {
    return new Instantiate(real, model);
  }

  Prefab abroad() {
    return new Prefab(real, model.abroad());
  }
}
