package dev.colonnade.internal.persist.load;

import dev.colonnade.FieldKind;
import dev.colonnade.internal.persist.format.SavedField;
import dev.colonnade.internal.persist.format.SavedType;
import dev.colonnade.internal.storage.column.Column;
import dev.colonnade.spi.Field;
import dev.colonnade.spi.Layout;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the values of a saved type into those of the type that it is today, field by field. */
final class TypeMatch {
  private final Layout<?> layout;
  private final @Nullable FieldMatch[] fields;

  TypeMatch(SavedType saved, Layout<?> layout, Losses losses) {
    this.layout = layout;
    fields = new FieldMatch[layout.columns().size()];
    boolean[] taken = new boolean[saved.fields.size()];
    for (int i = 0; i < fields.length; i++) {
      Field field = layout.columns().get(i);
      int source = find(saved, field);
      if (source < 0) {
        continue;
      }
      taken[source] = true;
      SavedField old = saved.fields.get(source);
      if (field.isTransient()) {
        continue;
      }
      if (FieldMatch.fits(old, field)) {
        fields[i] = new FieldMatch(saved, source, field, losses);
      } else {
        losses.add(saved.name + "." + old.name(), misfit(old, field));
      }
    }
    for (int i = 0; i < taken.length; i++) {
      if (!taken[i]) {
        losses.add(saved.name + "." + saved.fields.get(i).name(), "there is no such field");
      }
    }
  }

  /** {@return whether a save has a type as it is today, but for order and for new constants} */
  static boolean isCurrent(SavedType saved, Layout<?> layout) {
    List<SavedField> fields = SavedType.of(layout).fields;
    for (SavedField field : fields) {
      int source = saved.indexOf(field.name());
      if (source < 0
          || saved.fields.get(source).kind() != field.kind()
          || !field.constants().containsAll(saved.fields.get(source).constants())) {
        return false;
      }
    }
    return saved.name.equals(layout.name()) && fields.size() == saved.fields.size();
  }

  Column convert(SavedRows rows) throws IOException {
    Object[] arrays = new Object[fields.length + (layout.is(Layout.RELATION) ? 1 : 0)];
    for (int i = 0; i < fields.length; i++) {
      FieldMatch match = fields[i];
      arrays[i] =
          match == null ? layout.columns().get(i).newArray(rows.count()) : match.convert(rows);
    }
    if (layout.is(Layout.RELATION)) {
      arrays[fields.length] = new long[rows.count()];
    }
    Column column = new Column(layout);
    column.bind(arrays, rows.count());
    for (int i = 0; i < fields.length; i++) {
      if (fields[i] == null) {
        column.fillDefault(i, 0, rows.count());
      }
    }
    return column;
  }

  private static int find(SavedType saved, Field field) {
    int source = saved.indexOf(field.name());
    for (int i = 0; source < 0 && i < field.formerNames().size(); i++) {
      source = saved.indexOf(field.formerNames().get(i));
    }
    return source;
  }

  private static String misfit(SavedField old, Field field) {
    if (old.kind() == FieldKind.REFERENCE) {
      return "it was saved through a codec, and the field has none";
    }
    return "it was saved as " + old.kind() + ", and the field is " + SavedField.kindOf(field);
  }
}
