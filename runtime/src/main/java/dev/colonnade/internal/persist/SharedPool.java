package dev.colonnade.internal.persist;

import dev.colonnade.FieldKind;
import dev.colonnade.internal.persist.format.CodecBytes;
import dev.colonnade.internal.storage.SharedValue;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.internal.util.Hashes;
import dev.colonnade.spi.Field;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The values of one shared type that a save tells apart, in the order that they came into use. */
final class SharedPool {
  private final IdentityHashMap<SharedValue, Integer> ranks = new IdentityHashMap<>();

  /** By rank, the columns that hold each value in row 0. */
  final List<Column> values = new ArrayList<>();

  void add(SharedValue value) {
    ranks.put(value, 0);
  }

  /** Numbers the values once all have been added. Those that are saved alike get one number. */
  void rank() throws IOException {
    CodecBytes codecs = new CodecBytes();
    List<SharedValue> sorted = new ArrayList<>(ranks.keySet());
    sorted.sort(Comparator.comparingLong(value -> value.serial));
    Map<List<@Nullable Object>, Integer> known = new HashMap<>();
    for (SharedValue value : sorted) {
      Integer rank =
          isSavedAsItIs(value.column)
              ? null
              : known.putIfAbsent(identity(value.column, codecs), values.size());
      ranks.put(value, rank == null ? values.size() : rank);
      if (rank == null) {
        values.add(value.column);
      }
    }
  }

  int rankOf(SharedValue value) {
    return Objects.requireNonNull(ranks.get(value));
  }

  private static boolean isSavedAsItIs(Column value) {
    return value.layout.columns().stream()
        .noneMatch(
            field ->
                field.isTransient()
                    || field.codec() != null
                    || field.kind() == FieldKind.REFERENCE);
  }

  private static List<@Nullable Object> identity(Column value, CodecBytes codecs)
      throws IOException {
    List<Field> fields = value.layout.columns();
    List<@Nullable Object> identity = new ArrayList<>(fields.size());
    for (int i = 0; i < fields.size(); i++) {
      if (!fields.get(i).isTransient()) {
        Object field = codecs.identity(fields.get(i), value.array(i), 0);
        // A list's own hash collides for cells of a grid.
        identity.add(field instanceof Long bits ? (Object) Hashes.spread(bits) : field);
      }
    }
    return identity;
  }
}
