package dev.colonnade.tests.model.reference;

import dev.colonnade.Entity;
import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.access.Lists;
import dev.colonnade.tests.model.access.Probes;
import dev.colonnade.tests.model.access.Recipe;
import dev.colonnade.tests.model.schema.ArenaChanges;
import java.util.List;
import java.util.Map;

/** The changes that spawn, alter or destroy single entities. */
public final class EntityVerbs {
  private EntityVerbs() {}

  /** A verb that makes entities. */
  public interface Spawning extends Verb {
    Map<Kind, Record> members(Operands with);

    @Override
    default void apply(ModelWorld model, Operands with, List<Entity> returned) {
      returned.forEach(entity -> model.spawn(entity, members(with)));
    }

    @Override
    default List<Entity> names(Operands with) {
      return List.of();
    }

    @Override
    default int spawns() {
      return 1;
    }

    @Override
    default int cost() {
      return spawns();
    }
  }

  public record SpawnEmpty() implements Spawning {
    @Override
    public List<Entity> call(ArenaChanges on, Probes probes, Operands with) {
      return Lists.unlessNone(on.spawn());
    }

    @Override
    public Map<Kind, Record> members(Operands with) {
      return Map.of();
    }
  }

  public record Spawn(Recipe recipe) implements Spawning {
    @Override
    public List<Entity> call(ArenaChanges on, Probes probes, Operands with) {
      return Lists.unlessNone(recipe.spawn(on, members(with)));
    }

    @Override
    public Map<Kind, Record> members(Operands with) {
      return with.members(recipe);
    }
  }

  public record SpawnMany(Recipe recipe, int count) implements Spawning {
    @Override
    public List<Entity> call(ArenaChanges on, Probes probes, Operands with) {
      return recipe.spawnMany(on, count, members(with));
    }

    @Override
    public Map<Kind, Record> members(Operands with) {
      return with.members(recipe);
    }

    @Override
    public int spawns() {
      return count;
    }
  }

  public record Destroy() implements Verb {
    @Override
    public List<Entity> call(ArenaChanges on, Probes probes, Operands with) {
      return on.destroy(with.entity()) ? names(with) : List.of();
    }

    @Override
    public void apply(ModelWorld model, Operands with, List<Entity> returned) {
      model.destroy(names(with));
    }

    @Override
    public boolean isRefused(ModelState state, Operands with) {
      return false;
    }
  }

  public record Add(Kind kind) implements Verb {
    @Override
    public List<Entity> call(ArenaChanges on, Probes probes, Operands with) {
      kind.add(on, with.entity(), with.value(kind));
      return List.of();
    }

    @Override
    public void apply(ModelWorld model, Operands with, List<Entity> returned) {
      model.add(with.entity(), kind, with.value(kind));
    }
  }

  public record AddBundle(Recipe recipe) implements Verb {
    @Override
    public List<Entity> call(ArenaChanges on, Probes probes, Operands with) {
      recipe.add(on, with.entity(), with.members(recipe));
      return List.of();
    }

    @Override
    public void apply(ModelWorld model, Operands with, List<Entity> returned) {
      model.add(with.entity(), with.members(recipe));
    }
  }

  public record Remove(Kind kind) implements Verb {
    @Override
    public List<Entity> call(ArenaChanges on, Probes probes, Operands with) {
      kind.remove(on, with.entity());
      return List.of();
    }

    @Override
    public void apply(ModelWorld model, Operands with, List<Entity> returned) {
      model.remove(with.entity(), kind);
    }
  }

  public record SetEnabled(Kind kind, boolean enabled) implements Verb {
    @Override
    public List<Entity> call(ArenaChanges on, Probes probes, Operands with) {
      kind.setEnabled(on, with.entity(), enabled);
      return List.of();
    }

    @Override
    public void apply(ModelWorld model, Operands with, List<Entity> returned) {
      model.setEnabled(with.entity(), kind, enabled);
    }

    @Override
    public boolean isRefused(ModelState state, Operands with) {
      return state.find(with.entity(), kind) == null;
    }
  }
}
