package dev.colonnade.internal.host;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/**
 * What a load may drop, and what it must migrate. Immutable.
 *
 * @param <V> the API's type of a saved value, which this package does not know
 */
public final class LoadRules<V> {
  /** Turns each value saved under a name into a record of today's schema. */
  public record Migration<V>(
      String savedName, Class<? extends Record> target, Function<V, ? extends Record> conversion) {}

  private final Set<String> dropped;
  private final boolean dropsAll;
  private final List<Migration<V>> migrations;

  private LoadRules(Set<String> dropped, boolean dropsAll, List<Migration<V>> migrations) {
    this.dropped = dropped;
    this.dropsAll = dropsAll;
    this.migrations = migrations;
  }

  public static <V> LoadRules<V> none() {
    return new LoadRules<>(Collections.emptySet(), false, Collections.emptyList());
  }

  /** {@return the rules behind a user's options} */
  public static <V> LoadRules<V> of(LoadOptionsBase<V> options) {
    return Objects.requireNonNull(options, "The options are null.").rules;
  }

  public LoadRules<V> dropping(String... names) {
    Set<String> more = new HashSet<>(dropped);
    for (String name : names) {
      more.add(Objects.requireNonNull(name, "A name to drop is null."));
    }
    return new LoadRules<>(more, dropsAll, migrations);
  }

  public LoadRules<V> droppingAll() {
    return new LoadRules<>(dropped, true, migrations);
  }

  public LoadRules<V> migrating(Migration<V> migration) {
    List<Migration<V>> more = new ArrayList<>(migrations);
    more.add(migration);
    return new LoadRules<>(dropped, dropsAll, Collections.unmodifiableList(more));
  }

  public boolean drops(String name) {
    return dropsAll || dropped.contains(name);
  }

  /** {@return the migrations, in the order given} */
  public List<Migration<V>> migrations() {
    return migrations;
  }
}
