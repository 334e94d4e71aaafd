package dev.colonnade.internal.persist.load;

import dev.colonnade.Codec;
import dev.colonnade.Entity;
import dev.colonnade.FieldKind;
import dev.colonnade.SavedValue;
import dev.colonnade.internal.persist.format.CodecBytes;
import dev.colonnade.internal.persist.format.SavedField;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One row of a saved type, as a migration sees it. */
final class SavedRow implements SavedValue {
  private final SavedRows rows;
  private final int row;
  private final Function<String, Optional<SavedValue>> siblings;

  SavedRow(SavedRows rows, int row, Function<String, Optional<SavedValue>> siblings) {
    this.rows = rows;
    this.row = row;
    this.siblings = siblings;
  }

  @Override
  public boolean has(String field) {
    return rows.type().indexOf(field) >= 0;
  }

  @Override
  public boolean getBoolean(String field) {
    return ((boolean[]) array(field, FieldKind.BOOLEAN))[row];
  }

  @Override
  public int getInt(String field) {
    return number(field).intValue();
  }

  @Override
  public long getLong(String field) {
    return number(field).longValue();
  }

  @Override
  public float getFloat(String field) {
    return number(field).floatValue();
  }

  @Override
  public double getDouble(String field) {
    return number(field).doubleValue();
  }

  @Override
  public @Nullable String getString(String field) {
    SavedField saved = describe(field);
    return saved.kind() == FieldKind.ENUM
        ? saved.constants().get(((int[]) array(field, FieldKind.ENUM))[row])
        : ((String[]) array(field, FieldKind.STRING))[row];
  }

  @Override
  public Entity getEntity(String field) {
    return new Entity(((long[]) array(field, FieldKind.ENTITY))[row]);
  }

  @Override
  public <T> @Nullable T get(String field, Codec<T> codec) {
    byte[] bytes = ((byte[][]) array(field, FieldKind.REFERENCE))[row];
    try {
      return bytes == null ? null : CodecBytes.decode(codec, bytes);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  @Override
  public Optional<SavedValue> sibling(String name) {
    return siblings.apply(name);
  }

  private Number number(String field) {
    FieldKind kind = describe(field).kind();
    if (!Numbers.isNumeric(kind)) {
      throw wrongKind(field, "a number");
    }
    return Numbers.get(kind, array(field, kind), row);
  }

  private Object array(String field, FieldKind kind) {
    if (describe(field).kind() != kind) {
      throw wrongKind(field, kind.name());
    }
    return rows.arrays().get(rows.type().indexOf(field));
  }

  private SavedField describe(String field) {
    int index = rows.type().indexOf(field);
    if (index < 0) {
      throw new IllegalArgumentException(
          "The saved " + rows.type().name + " has no field " + field + ". Check has first.");
    }
    return rows.type().fields.get(index);
  }

  private IllegalArgumentException wrongKind(String field, String wanted) {
    return new IllegalArgumentException(
        String.format(
            "%s.%s was saved as %s, not as %s. Use the getter of that kind.",
            rows.type().name, field, describe(field).kind(), wanted));
  }
}
