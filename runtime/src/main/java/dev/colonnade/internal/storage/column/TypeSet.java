package dev.colonnade.internal.storage.column;

import dev.colonnade.spi.Layout;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The components and relations of an archetype, apart from any world. Immutable. */
public final class TypeSet {
  /** They are in the order of their ids, which is the same in every schema. */
  public final Layout<?>[] layouts;

  private final int hash;

  public TypeSet(Layout<?>[] layouts) {
    this.layouts = layouts;
    hash = Arrays.hashCode(layouts);
  }

  /** {@return the ids in a schema, which must have all of the types} */
  public int[] idsIn(Catalog catalog) {
    int[] ids = new int[layouts.length];
    Arrays.setAll(ids, i -> catalog.idOf(layouts[i], "The prefab"));
    return ids;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof TypeSet types && Arrays.equals(layouts, types.layouts));
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
