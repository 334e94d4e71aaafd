package dev.colonnade.tests.model.derived;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.ForEach;
import dev.colonnade.SystemTask;
import dev.colonnade.tests.model.access.Kind;
import dev.colonnade.tests.model.reference.ModelState;
import dev.colonnade.tests.model.schema.AccountIndex;
import dev.colonnade.tests.model.schema.Components.Account;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A parallel system in which each entity looks up its own account. */
public final class Seekers {
  /** Listing a group costs its size, so only some rows do. */
  private static final int ROWS_PER_LISTING = 64;

  private final Map<Key, Map<Object, List<Entity>>> scans = new EnumMap<>(Key.class);

  public SystemTask task() {
    return SeekersSystems.seek(this);
  }

  /** Scans the model but leaves the index alone, so that the workers are the first to use it. */
  public void begin(ModelState state) {
    for (Key key : Key.values()) {
      if (key.kind == Kind.ACCOUNT) {
        scans.put(key, key.scan(state));
      }
    }
  }

  public void finish() {
    scans.clear();
  }

  @ForEach(parallel = true)
  void seek(Entity entity, Account account, AccountIndex index) {
    scans.forEach(
        (key, groups) -> {
          Object value = key.of(account);
          if (entity.index() % ROWS_PER_LISTING == 0) {
            key.finder(index).check(value, groups.get(value), new EntityList());
          } else {
            key.finder(index).checkBriefly(value, groups.get(value));
          }
        });
  }
}
