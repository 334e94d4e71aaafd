package dev.colonnade;

import dev.colonnade.internal.persist.load.LoadRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/**
 * Says what to do with saved data that the schema can no longer hold. Immutable: each option makes
 * a copy.
 *
 * <pre>
 * world.load(path, LoadOptions.strict()
 *     .dropping("Mana", "Health.regeneration")
 *     .migrating("Heading.degrees", Heading.class,
 *         old -&gt; new Heading(Math.toRadians(old.getInt("degrees")))));
 * </pre>
 *
 * <p>Reordered, added and widened fields need no option, nor does what has a {@link FormerName}.
 */
public final class LoadOptions extends LoadRules {
  private LoadOptions(Set<String> dropped, boolean dropsAll, List<Migration> migrations) {
    super(dropped, dropsAll, migrations);
  }

  /** {@return options that drop and migrate nothing, and so refuse a save that would lose data} */
  public static LoadOptions strict() {
    return new LoadOptions(Collections.emptySet(), false, Collections.emptyList());
  }

  /**
   * {@return options that also leave out the named data, where the schema cannot hold it} A field
   * whose saved value is dropped takes its {@link Default}.
   *
   * @param names as the refusal lists them: {@code Mana} for a component, singleton or relation,
   *     {@code Health.regeneration} for a field, {@code Ai.mood.SULKING} for an enum constant, or
   *     {@code Stunned#disabled} for the bits of a component that is no longer enableable
   */
  public LoadOptions dropping(String... names) {
    Set<String> more = new HashSet<>(dropped);
    for (String name : names) {
      more.add(Objects.requireNonNull(name, "A name to drop is null."));
    }
    return new LoadOptions(more, dropsAll, migrations);
  }

  /** {@return options that leave out all data that the schema cannot hold, whatever its name} */
  public LoadOptions droppingAll() {
    return new LoadOptions(dropped, true, migrations);
  }

  /**
   * {@return options that also convert each saved value of one type with a function}
   *
   * <p>The function runs for saves in which the type is outdated: the schema no longer has it under
   * that name, or its fields have other names or kinds, or one of its enum constants is gone. So
   * the same options also load today's saves. Its results take the place of the saved type, and
   * several migrations of one type split it. It runs before the world changes and must not use the
   * world; if it throws, the save is refused.
   *
   * @param <T> the record that the values become
   * @param savedName the name of a component, singleton or relation in old saves. With a field, as
   *     in {@code Heading.degrees}, the migration passes over saves that lack the field, and so
   *     stays right when the type changes again.
   * @param target a component, singleton or relation of the schema, whichever the saved type was
   * @param conversion makes the new value, which is never null
   */
  public <T extends Record> LoadOptions migrating(
      String savedName, Class<T> target, Function<SavedValue, ? extends T> conversion) {
    List<Migration> more = new ArrayList<>(migrations);
    more.add(new Migration(savedName, target, conversion));
    return new LoadOptions(dropped, dropsAll, more);
  }
}
