package dev.colonnade.spi;

import org.jspecify.annotations.Nullable;

/**
 * The matches of a {@code ForEach} system, as runs of adjacent rows.
 *
 * <p>The loop over a run compares {@link Clock#changes()} after each row, and if it differs calls
 * {@link #resumeAfter} and asks for the next run.
 */
public interface Walk {
  /** {@return whether there is another run, which is now current} */
  boolean nextRun();

  /**
   * {@return whether the run is scattered, or a few rows of a larger table} Fragments that follow
   * each other are visited by one call, so that they share their cursors.
   */
  boolean isFragment();

  /**
   * {@return whether the next run is a fragment, which is now current} If not, it is yet to come.
   */
  boolean nextFragment();

  /**
   * {@return whether the run is one entity whose terms lie in different rows} Such a run is read
   * through {@link #row}; any other through the loop's own row, or 0 for a shared component.
   */
  boolean isScattered();

  /** {@return the run's first row} */
  int from();

  /** {@return the row after the run's last} */
  int to();

  /**
   * {@return a term's generated columns object, or null if the whole run lacks an optional term}
   *
   * @param term the term
   */
  @Nullable Object columns(int term);

  /**
   * {@return the row of a present term for one entity of the run} This is right for any term in any
   * run, and is the only way to find a relation's row.
   *
   * @param term the term
   * @param row a row of the run
   */
  int row(int term, int row);

  /**
   * {@return the entity in a row of the run}
   *
   * @param row a row of the run
   */
  long entity(int row);

  /** {@return the handles of a run that is not scattered, by row plus {@link #offset}} */
  long[] entities();

  /** {@return what leads from a row of the run to its place in {@link #entities}} */
  int offset();

  /**
   * Cuts the run short, so that its remaining rows are tested again.
   *
   * @param row the last row visited
   */
  void resumeAfter(int row);
}
