package dev.colonnade.internal.template;

import dev.colonnade.internal.util.Bits;
import dev.colonnade.spi.Layout;

/**
 * One component of a {@link Group}.
 *
 * @param values a value for each entity, or a pool of shared values
 * @param start the position of the entity in row 0
 * @param sharedRow which of the pool's values all entities have, or {@link #UNSHARED}
 * @param disabled the rows in which the component is disabled
 */
public record Cells(Values values, int start, int sharedRow, Bits disabled) {
  /** Stands for the shared row of a component that has a value for each entity. */
  public static final int UNSHARED = -1;

  Layout<?> layout() {
    return values.column.layout;
  }
}
