package dev.colonnade.internal.persist.load;

import dev.colonnade.SavedValue;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/**
 * Holds what a {@link dev.colonnade.LoadOptions} says, where the loader sees it and users do not.
 */
public abstract class LoadRules {
  /** Turns each value saved under a name into a record of today's schema. */
  protected record Migration(
      String savedName,
      Class<? extends Record> target,
      Function<SavedValue, ? extends Record> conversion) {
    public Migration {
      Objects.requireNonNull(savedName, "The saved name is null.");
      Objects.requireNonNull(target, "The migration's target is null.");
      Objects.requireNonNull(conversion, "The migration's function is null.");
    }
  }

  protected final Set<String> dropped;
  protected final boolean dropsAll;
  protected final List<Migration> migrations;

  protected LoadRules(Set<String> dropped, boolean dropsAll, List<Migration> migrations) {
    this.dropped = dropped;
    this.dropsAll = dropsAll;
    this.migrations = migrations;
  }
}
