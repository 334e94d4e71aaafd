package dev.colonnade.json.internal.reference;

import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.type.TypeFactory;
import dev.colonnade.dynamic.DynamicField;
import java.lang.reflect.RecordComponent;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the generic type of a column. It goes by the column's name, because a layout of 0.1.0 has
 * no paths.
 */
final class DeclaredTypes {
  private DeclaredTypes() {}

  static JavaType of(DynamicField field, TypeFactory types) {
    JavaType record = types.constructType(field.type().recordClass());
    return Objects.requireNonNull(find(field, record, "", types), field.name());
  }

  private static @Nullable JavaType find(
      DynamicField field, JavaType record, String prefix, TypeFactory types) {
    for (RecordComponent component : record.getRawClass().getRecordComponents()) {
      String name = prefix.isEmpty() ? component.getName() : prefix + capitalized(component);
      if (field.name().startsWith(name)) {
        JavaType type = types.resolveMemberType(component.getGenericType(), record.getBindings());
        if (name.equals(field.name())) {
          return type;
        }
        boolean flattened =
            type.getRawClass().isRecord()
                && field.type().fields().stream().noneMatch(column -> column.name().equals(name));
        JavaType found = flattened ? find(field, type, name, types) : null;
        if (found != null) {
          return found;
        }
      }
    }
    return null;
  }

  private static String capitalized(RecordComponent component) {
    String name = component.getName();
    return Character.toString(Character.toUpperCase(name.codePointAt(0)))
        + name.substring(name.offsetByCodePoints(0, 1));
  }
}
