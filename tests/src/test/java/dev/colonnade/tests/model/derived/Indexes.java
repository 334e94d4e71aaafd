package dev.colonnade.tests.model.derived;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.reference.ModelWorld;
import dev.colonnade.tests.model.schema.ArenaWorld;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Holds the indexes that a script has opened to a scan of the model. */
public final class Indexes {
  private final ArenaWorld world;
  private final ModelWorld model;
  private final Map<Key, Finder<?>> finders = new EnumMap<>(Key.class);
  private final Map<Key, Set<Object>> lastFound = new EnumMap<>(Key.class);
  private final EntityList reused = new EntityList();

  public Indexes(ArenaWorld world, ModelWorld model) {
    this.world = world;
    this.model = model;
  }

  /** Makes an index of each key. One that is open already is made anew. */
  public void open(List<Key> keys) {
    keys.forEach(key -> finders.put(key, key.finder(world)));
  }

  public boolean coversAccounts() {
    return finders.keySet().stream().anyMatch(key -> key.kind == Kind.ACCOUNT);
  }

  /** Looks up every value that is in use, or was at the last such check. */
  public void check() {
    finders.forEach(
        (key, finder) -> {
          Map<Object, List<Entity>> groups = key.scan(model.state());
          groups.forEach((value, group) -> finder.check(value, group, reused));
          for (Object value : lastFound.getOrDefault(key, Set.of())) {
            if (!groups.containsKey(value)) {
              finder.check(value, List.of(), reused);
            }
          }
          lastFound.put(key, new HashSet<>(groups.keySet()));
        });
  }

  /** Looks up only an entity's own values and those that a number stands for. */
  public void checkAt(Entity entity, int n) {
    finders.forEach(
        (key, finder) -> {
          Map<Object, List<Entity>> groups = key.scan(model.state());
          Stream.of(model.state().find(entity, key.kind), key.kind.value(n, entity))
              .filter(Objects::nonNull)
              .map(key::of)
              .forEach(it -> finder.check(it, groups.getOrDefault(it, List.of()), reused));
        });
  }

  /** Lets go of the values of the last check. */
  public void forget() {
    lastFound.clear();
    reused.clear();
  }
}
