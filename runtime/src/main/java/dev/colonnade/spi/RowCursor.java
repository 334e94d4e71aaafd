package dev.colonnade.spi;

import java.util.List;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * The slow half of a {@code for} loop: it finds runs of adjacent rows. The generated iterator
 * copies a run into its own fields and steps through it while {@link Clock#changes()} stays the
 * same. A walk may begin with its first run current, or else with an empty one.
 *
 * <p>A term's address is {@link #columns} and the iterator's row plus {@link #shift}; for a shared
 * component, the shift alone.
 */
public abstract class RowCursor {
  private final Clock clock;
  private final long epoch;
  private final List<Term> terms;
  private final @Nullable Object[] columns;
  private final int[] shifts;
  private long[] entities = new long[1];
  private final long[] single = entities;
  private int first;
  private int last = -1;
  private boolean aligned;
  private int commonShift;
  private boolean fragment = true;
  private boolean finished;

  /**
   * Starts a walk.
   *
   * @param clock the clock whose next sync point ends it
   * @param terms the query's terms
   */
  protected RowCursor(Clock clock, List<Term> terms) {
    this.clock = clock;
    this.terms = terms;
    epoch = clock.epoch;
    columns = new Object[terms.size()];
    shifts = new int[terms.size()];
  }

  /** {@return the clock to make the terms' cursors with} */
  public final Clock clock() {
    return clock;
  }

  /**
   * {@return whether there is another match}
   *
   * @param row the row visited last
   */
  public final boolean hasNext(int row) {
    return advance(row, false);
  }

  /**
   * Makes the next run current.
   *
   * @param row the row visited last
   */
  public final void next(int row) {
    if (!advance(row, true)) {
      throw new NoSuchElementException();
    }
  }

  /**
   * {@return whether there is another run, which is now current}
   *
   * @param row the row visited last
   */
  public final boolean tryNext(int row) {
    return advance(row, true);
  }

  /**
   * Finds an entity's terms again, after the world changed during its visit.
   *
   * @param row the row being visited
   * @param entity its entity
   */
  public final void catchUp(int row, long entity) {
    if (finished) {
      throw clock.misuse(Cursor.CLOSED);
    }
    clock.requireEpoch(epoch);
    rebind(row, entity);
  }

  /** {@return the run's first row} */
  public final int first() {
    return first;
  }

  /** {@return the run's last row} */
  public final int last() {
    return last;
  }

  /** {@return the run's handles, by row} */
  public final long[] entities() {
    return entities;
  }

  /**
   * {@return a term's generated columns object, or null if it is optional and absent}
   *
   * @param term the term
   */
  public final @Nullable Object columns(int term) {
    return columns[term];
  }

  /**
   * {@return what leads from the iterator's row to a term's}
   *
   * @param term the term
   */
  public final int shift(int term) {
    return shifts[term];
  }

  /**
   * {@return whether the components that are not shared all have the {@link #commonShift}} If not,
   * the run has at most one row.
   */
  public final boolean isAligned() {
    return aligned;
  }

  /** {@return the shift of a run that {@link #isAligned}} */
  public final int commonShift() {
    return commonShift;
  }

  /** {@return whether the run is not aligned, or is a few rows of a larger table} */
  public final boolean isFragment() {
    return fragment;
  }

  /**
   * {@return whether there is a run after a row} This may be asked more than once for each run.
   *
   * @param row the row visited last
   */
  protected abstract boolean findRun(int row);

  /** Describes the run that was found, with {@link #setRun} or {@link #setSingle}, and binds it. */
  protected abstract void enterRun();

  /**
   * Binds the terms of the entity being visited.
   *
   * @param row its row
   * @param entity the entity
   */
  protected abstract void rebind(int row, long entity);

  /**
   * Makes adjacent rows the run.
   *
   * @param handles their handles, by row
   * @param firstRow the first
   * @param lastRow the last
   */
  protected final void setRun(long[] handles, int firstRow, int lastRow) {
    entities = handles;
    first = firstRow;
    last = lastRow;
    aligned = false;
    fragment = true;
  }

  /**
   * Notes that the run which has just been set {@link #isAligned}.
   *
   * @param shift its common shift
   * @param isFragment whether it {@link #isFragment}
   */
  protected final void align(int shift, boolean isFragment) {
    fragment = isFragment;
    aligned = true;
    commonShift = shift;
  }

  /**
   * Makes one entity the run, as row 0.
   *
   * @param entity the entity
   */
  protected final void setSingle(long entity) {
    single[0] = entity;
    setRun(single, 0, 0);
  }

  /**
   * Gives a term its address. A required term that has gone keeps its last, which is harmless.
   *
   * @param term the term
   * @param termColumns its generated columns object, or null if it is absent
   * @param termRow its row in that object
   * @param row the iterator's row for the same entity
   */
  protected final void bind(int term, @Nullable Object termColumns, int termRow, int row) {
    if (termColumns != null || terms.get(term).access().isOptional()) {
      columns[term] = termColumns;
      shifts[term] = terms.get(term).layout().isShared() ? termRow : termRow - row;
    }
  }

  /**
   * Binds every term to its address in one row of a source.
   *
   * @param source the source
   * @param key the row in the source
   * @param row the iterator's row for the same entity
   */
  protected final void bindAll(RowSource source, long key, int row) {
    for (int term = 0; term < shifts.length; term++) {
      Object found = source.columns(term, key);
      bind(term, found, found == null ? 0 : source.row(term, key), row);
    }
  }

  private boolean advance(int row, boolean enter) {
    // Too long to inline, so that the generated iterator stays small enough to be inlined itself.
    switch (0) {
      case 0, 4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56, 68 -> {}
      default -> {}
    }
    if (!finished) {
      clock.requireEpoch(epoch);
      finished = !findRun(row);
      if (enter && !finished) {
        enterRun();
      }
    }
    return !finished;
  }
}
