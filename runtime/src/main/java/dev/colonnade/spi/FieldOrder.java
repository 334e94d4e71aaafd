package dev.colonnade.spi;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a layout that calls a record's constructor with its arguments in an old order.
 *
 * <p>Exchanging two fields of one type changes no signature, so neither the JVM nor a build tool
 * need notice. This builds the record from sample values and reads it back by name. A constructor
 * may clamp, sort or refuse the samples, so the only proof is that values trade places, and do not
 * stay there when the record is built once more.
 */
public final class FieldOrder {
  // Rising and falling, whole and fractional: a constructor that checks usually accepts one.
  private static final int NUMBER_PATTERNS = 4;

  private final Layout<?> layout;
  private final String record;
  private final Consumer<Object> rebuild;
  private final SampleRow row;

  private FieldOrder(Layout<?> layout, String record, Consumer<Object> rebuild) {
    this.layout = layout;
    this.record = record;
    this.rebuild = rebuild;
    row = new SampleRow(layout);
  }

  /**
   * Checks a layout's own record.
   *
   * @param <T> the record
   * @param layout the layout
   */
  public static <T> void require(Layout<T> layout) {
    require(
        layout,
        layout.recordClass().getName(),
        columns -> layout.write(columns, 0, layout.read(columns, 0)));
  }

  /**
   * Checks a record that is flattened into a layout's own.
   *
   * @param layout the layout
   * @param record the flattened record's qualified name
   * @param rebuild builds that record from row 0 of a columns object, and stores it there again
   */
  public static void require(Layout<?> layout, String record, Consumer<Object> rebuild) {
    FieldOrder order = new FieldOrder(layout, record, rebuild);
    // Two booleans differ in the pattern of a bit in which their column numbers do.
    int bits = Integer.SIZE - Integer.numberOfLeadingZeros(layout.columns().size());
    for (int pattern = 0; pattern < Math.max(NUMBER_PATTERNS, bits); pattern++) {
      order.check(pattern);
    }
  }

  private void check(int pattern) {
    row.fill(pattern);
    @Nullable Object[] given = row.values();
    if (!rebuilds()) {
      return;
    }
    @Nullable Object[] built = row.values();
    List<Integer> traded = traded(given, built);
    if (!traded.isEmpty() && !(rebuilds() && same(built, row.values(), traded))) {
      List<String> names = new ArrayList<>();
      for (int column : traded) {
        names.add(layout.columns().get(column).name());
      }
      throw stale("have changed order, which would swap the values of " + names, null);
    }
  }

  private boolean rebuilds() {
    try {
      rebuild.accept(row.columns());
      return true;
    } catch (NoSuchMethodError missing) {
      throw stale("have changed", missing);
    } catch (Exception | AssertionError refusal) {
      return false;
    }
  }

  /** The columns that changed, and whose values went round among themselves. */
  private static List<Integer> traded(@Nullable Object[] before, @Nullable Object[] after) {
    List<Integer> columns = new ArrayList<>();
    for (int column = 0; column < before.length; column++) {
      if (before[column] != null && !Objects.equals(before[column], after[column])) {
        columns.add(column);
      }
    }
    boolean shrank = !columns.isEmpty();
    while (shrank) {
      Set<@Nullable Object> arrived = new HashSet<>();
      columns.forEach(column -> arrived.add(after[column]));
      shrank = columns.removeIf(column -> !arrived.contains(before[column]));
    }
    return columns;
  }

  private static boolean same(@Nullable Object[] one, @Nullable Object[] other, List<Integer> at) {
    return at.stream().allMatch(column -> Objects.equals(one[column], other[column]));
  }

  private LinkageError stale(String change, @Nullable Throwable cause) {
    return StaleCode.error(
        layout.recordClass().getName(), "the fields of " + record + " " + change, cause);
  }
}
