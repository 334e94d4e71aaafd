package dev.colonnade.tests.model.lockstep;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.tests.model.access.Recipe;
import dev.colonnade.tests.model.reference.EntityVerbs;
import dev.colonnade.tests.model.reference.ModelPrefab;
import dev.colonnade.tests.model.reference.Operands;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Makes prefabs, takes them through saves and other worlds, and keeps one for later. */
public final class Prefabs {
  private static final int NATIVES = 3;

  private final Lockstep both;
  private Prefab kept;

  Prefabs(Lockstep both) {
    this.both = both;
  }

  /** Captures an entity with its cascade. There is no prefab if the world must refuse. */
  public Optional<Prefab> capture(Entity root) {
    if (!both.state().isAlive(root)) {
      assertThrows(IllegalArgumentException.class, () -> both.world.capture(root));
      return Optional.empty();
    }
    List<Entity> cascade = List.copyOf(both.state().withCascade(List.of(root)));
    return Optional.of(
        new Prefab(both.world.capture(root), ModelPrefab.capture(both.state(), cascade)));
  }

  /** Captures exactly these entities. There is no prefab if the world must refuse. */
  public Optional<Prefab> capture(List<Entity> entities) {
    EntityList list = new EntityList();
    entities.forEach(list::add);
    if (Set.copyOf(entities).size() < entities.size()
        || !entities.stream().allMatch(both.state()::isAlive)) {
      assertThrows(IllegalArgumentException.class, () -> both.world.capture(list));
      return Optional.empty();
    }
    return Optional.of(
        new Prefab(both.world.capture(list), ModelPrefab.capture(both.state(), entities)));
  }

  /** Describes some living entities to a builder, with no help from the real world. */
  public Prefab build(List<Entity> entities) {
    ModelPrefab model = ModelPrefab.capture(both.state(), entities).relinked();
    return new Prefab(model.build(both.door), model);
  }

  public Prefab saveAndLoad(Prefab prefab) {
    byte[] save = Io.bytesOf(prefab.real()::save);
    return new Prefab(
        Io.unchecked(() -> both.world.loadPrefab(new ByteArrayInputStream(save))),
        prefab.model().saved());
  }

  /** Instantiates a prefab in a second world that hears everything, and captures it there. */
  public Prefab sendAbroadAndBack(Prefab prefab, Route route) {
    try (Lockstep abroad = new Lockstep().hearEverything()) {
      // These have handles that mean something else at home.
      abroad.edits.make(
          Route.WORLD, new EntityVerbs.SpawnMany(Recipe.SOLDIER, NATIVES), Operands.NONE);
      abroad.edits.make(route, prefab.abroad().instantiation(), Operands.NONE);
      abroad.checkSettledAgreement();
      List<Entity> living = abroad.state().living();
      return abroad.prefabs.capture(living.subList(NATIVES, living.size())).orElseThrow().abroad();
    }
  }

  /** Keeps a prefab through whatever happens to the world, in place of the last one. */
  public void keep(Prefab prefab) {
    kept = prefab;
  }

  public Optional<Prefab> kept() {
    return Optional.ofNullable(kept);
  }

  void forget() {
    kept = null;
  }
}
