package dev.colonnade.spi;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import org.jspecify.annotations.Nullable;

/**
 * The entities of one world by one key. A look-up starts at {@link #ROOT}, narrows once for each of
 * the key's columns, in order, and asks about the group that is left. Many threads may look up
 * while no key changes.
 */
public interface KeyIndex {
  /** The group that no column has narrowed yet. */
  int ROOT = 1;

  /**
   * {@return the part of a group that has a value in the next column}
   *
   * @param group a group that is valid until the world changes
   * @param value an integer, 0 or 1 for a boolean, an enum's ordinal, or a handle's bits
   */
  int narrow(int group, long value);

  /**
   * {@return the part of a group that has a text in the next column}
   *
   * @param group a group that is valid until the world changes
   * @param value the text
   */
  int narrow(int group, @Nullable String value);

  /**
   * {@return the lowest handle of a group, or {@link Entity#NONE}}
   *
   * @param group a group that every column has narrowed
   */
  Entity first(int group);

  /**
   * Lists a group by ascending handle.
   *
   * @param group a group that every column has narrowed
   * @param into the list to refill
   * @return {@code into}
   */
  EntityList all(int group, EntityList into);

  /**
   * {@return the size of a group}
   *
   * @param group a group that every column has narrowed
   */
  int count(int group);
}
