package dev.colonnade.spi;

import dev.colonnade.Commands;
import dev.colonnade.EntityQuery;
import dev.colonnade.Time;
import dev.colonnade.World;
import org.jspecify.annotations.Nullable;

/** The arguments of one call of a system's generated body. */
public interface SystemContext {
  /** {@return the clock to make cursors with} */
  Clock clock();

  /** {@return the time of this run, with the delta of the system's interval} */
  Time time();

  /** {@return the key to make a {@link RandomCursor} with} */
  long randomKey();

  /** {@return the rows that this call of a {@code ForEach} system visits} */
  Walk walk();

  /**
   * {@return the batch of a {@link SystemSpec#forEachBatch} system, moved to the next run of this
   * call's rows, or null after the last}
   */
  @Nullable Object nextBatch();

  /** {@return the world, of the type given to {@link SystemSpec#takesWorld}} */
  World world();

  /** {@return this call's buffer, of the type given to {@link SystemSpec#takesCommands}} */
  Commands commands();

  /**
   * {@return a query}
   *
   * @param index its position among the calls of {@link SystemSpec#takesQuery}
   */
  EntityQuery query(int index);

  /**
   * {@return the generated columns object that holds a singleton in row 0}
   *
   * @param index its position among the calls of {@link SystemSpec#takesSingleton}
   */
  Object singleton(int index);

  /**
   * {@return a generated index}
   *
   * @param position its position among the calls of {@link SystemSpec#takesIndex}
   */
  Object index(int position);
}
