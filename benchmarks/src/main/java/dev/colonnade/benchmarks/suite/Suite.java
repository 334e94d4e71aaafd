package dev.colonnade.benchmarks.suite;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Every row, in the order of the table. */
public final class Suite {
  static final int STANDARD = 100_000;
  static final int MILLION = 1_000_000;

  private static final Set<String> HEADLINES =
      Set.of("add-remove", "big-body", "iterate", "rare-command", "mixed-tick");

  private Suite() {}

  public static List<Row> rows() {
    return Stream.of(
            EverydayRows.all(),
            StructureRows.all(),
            FeatureRows.all(),
            StateRows.all(),
            ScaleRows.all())
        .flatMap(List::stream)
        .toList();
  }

  /** Returns the row with an id, or throws an exception that lists the ids. */
  public static Row row(String id) {
    return matching(Pattern.compile(Pattern.quote(id))).get(0);
  }

  /** Returns the rows whose whole id matches. If none does, the exception lists the ids. */
  public static List<Row> matching(Pattern pattern) {
    List<Row> rows = rows();
    List<Row> matches = rows.stream().filter(row -> pattern.matcher(row.id()).matches()).toList();
    if (matches.isEmpty()) {
      throw new IllegalArgumentException(
          "No row matches '%s'. The rows are %s."
              .formatted(pattern, rows.stream().map(Row::id).toList()));
    }
    return matches;
  }

  /**
   * Returns the sides that a JVM runs before it measures one. For a side of an everyday row, they
   * are all the other everyday sides of its library; for any other side, none.
   */
  public static List<Side> rehearsal(String rowId, String sideId) {
    List<Row> everyday = EverydayRows.all();
    Optional<Side> measured =
        everyday.stream()
            .filter(row -> row.id().equals(rowId))
            .findFirst()
            .map(row -> row.side(sideId));
    if (measured.isEmpty()) {
      return List.of();
    }
    return everyday.stream()
        // A row with options of its own repeats the code of another row.
        .filter(row -> row.jvmOptions().isEmpty())
        .flatMap(row -> row.sides().stream())
        .filter(side -> side.library() == measured.get().library() && !side.equals(measured.get()))
        .toList();
  }

  /** Returns whether a row is also run on a second JVM. */
  public static boolean isHeadline(Row row) {
    return HEADLINES.contains(row.id());
  }

  /** Returns a size as it appears in ids: 10k, 100k, 1m. */
  static String sizeId(int entities) {
    return entities >= MILLION ? entities / MILLION + "m" : entities / 1000 + "k";
  }

  static String sizeText(int entities) {
    return String.format(Locale.ROOT, "%,d", entities);
  }
}
