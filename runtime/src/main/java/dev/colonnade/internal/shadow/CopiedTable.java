package dev.colonnade.internal.shadow;

import dev.colonnade.FieldKind;
import dev.colonnade.internal.storage.Table;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.Growth;
import dev.colonnade.internal.util.IntList;
import dev.colonnade.spi.Layout;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A copy of one table's column, which is good until a row moves. Its memory is then reused. */
final class CopiedTable {
  final Column values;

  /** Is null while there is no copy. */
  @Nullable Table table;

  int rows;

  /** The rows, and those past them that have been copied singly. */
  int covered;

  // Only whole arrays can be compared by vector, so spare capacity is copied too, if it is small.
  private boolean whole;

  // A bit for each row that an earlier field has listed.
  private long[] listed = new long[0];

  CopiedTable(Layout<?> layout) {
    values = new Column(layout);
  }

  /** Copies the first rows of a column. */
  void fill(Column live, int count) {
    rows = count;
    covered = count;
    whole = count >= live.capacity() / 2;
    if (whole && values.capacity() != live.capacity()) {
      values.resize(live.capacity(), 0);
    }
    values.fit(count);
    values.copy(live, 0, 0, whole ? live.capacity() : count);
  }

  /** Refills a list with the rows that differ, and perhaps some that do not. */
  void listDiffering(Column live, IntList into) {
    into.clear();
    listed = Growth.fit(listed, rows / Long.SIZE + 1);
    Arrays.fill(listed, 0, rows / Long.SIZE + 1, 0);
    for (int field = 0; field < values.layout.columns().size(); field++) {
      FieldKind kind = values.layout.columns().get(field).kind();
      Object own = live.array(field);
      Object copy = values.array(field);
      if (!whole || Mismatches.mayExist(own, copy)) {
        for (int row = -1; (row = Mismatches.next(kind, own, copy, row + 1, rows)) < rows; ) {
          if ((listed[row >>> 6] & 1L << row) == 0) {
            listed[row >>> 6] |= 1L << row;
            into.add(row);
          }
        }
      }
    }
  }

  void clear() {
    values.release(0, whole ? values.capacity() : rows);
    table = null;
  }
}
