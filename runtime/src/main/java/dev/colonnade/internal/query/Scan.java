package dev.colonnade.internal.query;

import dev.colonnade.internal.storage.Entities;
import dev.colonnade.internal.storage.Pending;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.Bits;
import dev.colonnade.internal.util.LongList;
import dev.colonnade.spi.Clock;
import dev.colonnade.spi.Walk;
import org.jspecify.annotations.Nullable;

/**
 * One walk over a query's matches, as runs of rows. Every entity is visited where its row lies:
 * first the query's tables, testing changed rows one by one, and then the <em>strays</em>, which
 * match but still lie in another table. Rows spawned since the start are past the ends it uses.
 */
public final class Scan implements Walk {
  private static final int FEW_ROWS = 16;
  private static final int SHORT_RUN = 64;
  private static final int LONG_RUN = 1 << 30;

  private final Matcher matcher;
  private final Filter filter;
  private final Entities entities;
  private final Clock clock;
  private final int[] types;
  private final Table[] noTables = {};

  private Table[] tables = noTables;
  private @Nullable Object[] tableColumns = tables;
  private int endTable;
  private long epoch;
  private int spawnsBefore;
  private int nextTable;
  private int firstRow;
  private int rowsLeft;
  private int nextStray;
  private int strayEnd;
  // Shrinks when a run is cut, so that a system that changes the world on each row stays linear.
  private int lookahead;

  private long steps;
  private int rowsVisited;
  private boolean needsBits;
  private int nextRow;
  private int endRow;

  // The run: rows start to nextRow of the table, or one entity. A twin's rows start at offset.
  private int start;
  private int offset;
  private int from;
  private int to;
  private long single;

  /** Where the run's columns start in {@link MatchedTables#columns}, or -1 if elsewhere. */
  int columnsAt;

  public Scan(Matcher matcher) {
    this.matcher = matcher;
    filter = matcher.filter;
    entities = matcher.data.entities;
    clock = matcher.data.clock;
    types = matcher.types;
  }

  /** Starts a walk of all matches. */
  public Scan start() {
    start(0, 0, Integer.MAX_VALUE);
    strayEnd = matcher.data.pending.size();
    return this;
  }

  /** Starts a walk of {@code rows} rows of a settled world, from a row of one of the tables. */
  public void start(int tableIndex, int row, int rows) {
    matcher.data.requireSound();
    MatchedTables matched = matcher.tables();
    steps = 0;
    rowsVisited = 0;
    // Storing a reference can cost a memory fence, which a small system would notice.
    if (tables != matched.tables) {
      tables = matched.tables;
      tableColumns = matched.columns;
      steps = matched.size();
    }
    endTable = matched.to;
    epoch = clock.epoch();
    spawnsBefore = entities.spawnCount();
    nextTable = matched.from + tableIndex;
    firstRow = row;
    rowsLeft = rows;
    nextStray = 0;
    strayEnd = 0;
    lookahead = LONG_RUN;
    nextRow = 0;
    endRow = 0;
  }

  /** Lets go of the last walk's tables, until the next start. */
  public void forgetTables() {
    tables = noTables;
    tableColumns = noTables;
  }

  @Override
  public boolean nextRun() {
    clock.requireEpoch(epoch);
    if (nextRow == endRow && nextTable < endTable && isWholeTable(tables[nextTable])) {
      // The common case, kept short because a query over many small tables is mostly this.
      int rows = tables[nextTable++].size();
      rowsLeft -= rows;
      nextRow = rows;
      endRow = rows;
      needsBits = false;
      setRun(0, 0, rows, true);
      return true;
    }
    return findAnyRun();
  }

  @Override
  public boolean isFragment() {
    return single != 0 || (to - from < FEW_ROWS && to - from < table().size());
  }

  @Override
  public boolean nextFragment() {
    if (!nextRun()) {
      return false;
    }
    if (!isFragment()) {
      retry();
      return false;
    }
    return true;
  }

  private boolean isWholeTable(Table table) {
    return firstRow == 0
        && table.size() > 0
        && table.size() <= rowsLeft
        && entities.isSettled()
        && !filter.needsBits(table);
  }

  private boolean findAnyRun() {
    // Too long to inline, so that the common case stays small wherever it is inlined.
    switch (0) {
      case 0, 4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60, 64, 68, 76 -> {}
      default -> {}
    }
    while (nextRow < endRow || enterTable()) {
      Table current = table();
      needsBits = filter.needsBits(current);
      if (!needsBits && current.changes.changed.isEmpty()) {
        setRun(current, nextRow, endRow);
        return true;
      }
      if (findRun(current)) {
        return true;
      }
    }
    return nextStray < strayEnd && findStray();
  }

  @Override
  public boolean isScattered() {
    return single != 0;
  }

  @Override
  public int from() {
    return from;
  }

  @Override
  public int to() {
    return to;
  }

  @Override
  public @Nullable Object columns(int term) {
    return columnsAt >= 0 ? tableColumns[columnsAt + term] : findColumns(term);
  }

  private @Nullable Object findColumns(int term) {
    if (single != 0) {
      return matcher.columns(term, single);
    }
    if (needsBits && !filter.shows(table(), start, types[term])) {
      return null;
    }
    return matcher.resolve(term, table().columns(types[term], start));
  }

  @Override
  public int row(int term, int row) {
    return isAligned(term) ? row : matcher.row(term, entity(row));
  }

  @Override
  public long entity(int row) {
    return single != 0 ? single : table().entities()[row + offset];
  }

  @Override
  public void resumeAfter(int row) {
    if (single == 0) {
      nextRow = row + offset + 1;
      rowsVisited -= to - row - 1;
      preferShortRuns();
    }
  }

  /** {@return the rows of the runs so far, less those that were taken back} */
  public int rowsVisited() {
    return rowsVisited;
  }

  /** {@return whether a present term's row is the run's own} */
  boolean isAligned(int term) {
    return single == 0 && table().hasColumn(types[term]);
  }

  /** {@return whether the table being walked has a type} */
  boolean liesInTableWith(int type) {
    return table().has(type);
  }

  /** {@return the column of a term that {@link #isAligned}} */
  Column column(int term) {
    return table().column(types[term], start);
  }

  @Override
  public long[] entities() {
    return table().entities();
  }

  @Override
  public int offset() {
    return offset;
  }

  /** {@return the tables, which {@link #tableIndex} and {@link #columnsAt} refer to} */
  Table[] tables() {
    return tables;
  }

  @Nullable Object[] tableColumns() {
    return tableColumns;
  }

  int tableIndex() {
    return nextTable - 1;
  }

  /** {@return about how much work has gone into passing things over, since this was last asked} */
  long takeSteps() {
    long taken = steps;
    steps = 0;
    return taken;
  }

  void appendEntities(LongList into) {
    if (single != 0) {
      into.add(single);
    } else {
      into.addAll(entities(), start, to - from);
    }
  }

  /** Takes the run back unvisited, so that its rows are tested again. */
  void retry() {
    rowsVisited -= to - from;
    if (start < 0) {
      nextStray--;
    } else {
      nextRow = start;
    }
  }

  void preferShortRuns() {
    lookahead = SHORT_RUN;
  }

  private Table table() {
    return tables[nextTable - 1];
  }

  private boolean enterTable() {
    while (nextTable < endTable && rowsLeft > 0) {
      Table next = tables[nextTable++];
      steps++;
      int rows =
          Math.min(next.size() - next.changes.spawnedSince(spawnsBefore) - firstRow, rowsLeft);
      nextRow = firstRow;
      endRow = firstRow + rows;
      firstRow = 0;
      if (rows > 0) {
        rowsLeft -= rows;
        return true;
      }
    }
    return false;
  }

  private void setRun(Table current, int first, int end) {
    int capacity = current.capacity();
    nextRow = first < capacity ? Math.min(end, capacity) : end;
    setRun(first < capacity ? 0 : capacity, first, nextRow, first < capacity && !needsBits);
  }

  private void setRun(int firstRowOfColumns, int first, int end, boolean hasTablesColumns) {
    columnsAt = hasTablesColumns ? (nextTable - 1) * types.length : -1;
    start = first;
    offset = firstRowOfColumns;
    from = first - offset;
    to = end - offset;
    rowsVisited += end - first;
    single = 0;
  }

  private void setSingle(long entity, int row) {
    single = entity;
    columnsAt = -1;
    start = row;
    offset = 0;
    from = 0;
    to = 1;
    rowsVisited++;
  }

  private boolean findRun(Table current) {
    Bits changed = current.changes.changed;
    while (nextRow < endRow) {
      steps++;
      int word = nextRow >>> 6;
      long candidates = (matching(current, word) | changed.word(word)) & (-1L << nextRow);
      int row = (word << 6) + Long.numberOfTrailingZeros(candidates);
      if (candidates == 0 || row >= endRow) {
        nextRow = row;
      } else if (!changed.get(row)) {
        setRun(current, row, endOfRun(current, changed, row));
        return true;
      } else {
        nextRow = row + 1;
        if (filter.matches(current.entities()[row])) {
          setSingle(current.entities()[row], row);
          return true;
        }
      }
    }
    return false;
  }

  private int endOfRun(Table current, Bits changed, int first) {
    int limit = first + Math.min(lookahead, endRow - first);
    lookahead = Math.min(lookahead, LONG_RUN / 2) * 2;
    for (int word = first >>> 6; word << 6 < limit; word++) {
      steps++;
      long members = matching(current, word) & ~changed.word(word);
      if (needsBits) {
        members &= filter.alike(current, word, first);
      }
      long others = word == first >>> 6 ? ~members & (-1L << first) : ~members;
      if (others != 0) {
        return Math.min(limit, (word << 6) + Long.numberOfTrailingZeros(others));
      }
    }
    return limit;
  }

  private long matching(Table current, int word) {
    return needsBits ? filter.matching(current, word) : -1;
  }

  private boolean findStray() {
    Pending pending = matcher.data.pending;
    for (int entry; (entry = matcher.strays.next(nextStray)) < strayEnd; ) {
      steps++;
      nextStray = entry + 1;
      if (filter.matches(pending.entity(entry))) {
        setSingle(pending.entity(entry), -1);
        return true;
      }
    }
    nextStray = strayEnd;
    return false;
  }
}
