package dev.colonnade.internal.query;

import dev.colonnade.internal.storage.EntityIndex;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.WorldData;
import dev.colonnade.internal.util.Growth;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what a query makes of each table, so that testing a handle takes one look-up. Racing
 * readers may lose each other's verdicts, which are then made again.
 */
public final class Verdicts {
  /** What holds for an entity, and if it has a table, for all others that lie in its columns. */
  public static final class Verdict {
    private final @Nullable Table table;
    public final boolean matches;

    /** For each term, its generated columns object or null; or null if they must be looked up. */
    public final @Nullable Object @Nullable [] columns;

    private Verdict(@Nullable Table table, boolean matches, @Nullable Object @Nullable [] columns) {
      this.table = table;
      this.matches = matches;
      this.columns = columns;
    }
  }

  private final Verdict yes = new Verdict(null, true, null);
  private final Verdict no = new Verdict(null, false, null);

  private final Matcher matcher;
  private final WorldData data;
  private final EntityIndex index;
  private @Nullable Verdict[] byTableId = new Verdict[0];

  Verdicts(Matcher matcher) {
    this.matcher = matcher;
    data = matcher.data;
    index = data.index;
  }

  /** {@return the verdict on any handle} */
  public Verdict on(long entity) {
    data.requireSound();
    int place = index.place(entity);
    @Nullable Verdict[] known = byTableId;
    Verdict verdict = place >= 0 && place < known.length ? known[place] : null;
    // Tables exchange their ids, and take over those of dropped ones.
    Table table = verdict == null ? null : verdict.table;
    return verdict != null && table != null && table.id() == place && row(entity) < table.capacity()
        ? verdict
        : judge(entity, place);
  }

  /** {@return the row of an entity whose verdict has columns} */
  public int row(long entity) {
    return index.row(entity);
  }

  void trim() {
    byTableId = new Verdict[0];
  }

  private Verdict judge(long entity, int place) {
    // Too long to inline, so that a query's get stays small enough to be inlined itself.
    switch (0) {
      case 0, 4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60, 64, 68, 76 -> {}
      default -> {}
    }
    boolean matches = matcher.filter.matches(entity);
    Table table = place > 0 ? data.tables.get(place) : null;
    if (table == null
        || row(entity) >= table.capacity()
        || matcher.filter.hasBits(table.archetype)) {
      return matches ? yes : no;
    }
    Verdict verdict = new Verdict(table, matches, matches ? columnsOf(table) : null);
    @Nullable Verdict[] known = byTableId;
    if (place >= known.length) {
      known = Arrays.copyOf(known, Growth.next(known.length, place + 1));
      byTableId = known;
    }
    known[place] = verdict;
    return verdict;
  }

  private @Nullable Object[] columnsOf(Table table) {
    @Nullable Object[] columns = new Object[matcher.types.length];
    for (int term = 0; term < columns.length; term++) {
      columns[term] = table.columns(matcher.types[term]);
    }
    return columns;
  }
}
