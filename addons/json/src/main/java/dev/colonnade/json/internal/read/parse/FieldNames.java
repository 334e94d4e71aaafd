package dev.colonnade.json.internal.read.parse;

import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.dynamic.DynamicType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The keys of a type's object, or of the object of a record nested in it. */
final class FieldNames {
  private final DynamicType type;
  private final List<String> path;
  private final Map<String, DynamicField> fields = new HashMap<>();
  private final Map<String, FieldNames> nested = new HashMap<>();

  FieldNames(DynamicType type, List<String> path) {
    this.type = type;
    this.path = path;
  }

  /** {@return the column that a key names} */
  @Nullable DynamicField field(String key) {
    DynamicField field = fields.get(key);
    if (field == null && !nested.containsKey(key)) {
      field = lookUp(key, List.of());
      if (field != null) {
        fields.put(key, field);
      }
    }
    return field;
  }

  /** {@return the keys of the nested record that a key names} */
  @Nullable FieldNames nested(String key) {
    if (!nested.containsKey(key) && type.fields().stream().anyMatch(f -> leadsTo(key, f))) {
      nested.put(key, new FieldNames(type, extended(key, List.of())));
    }
    return nested.get(key);
  }

  /** {@return the keys under today's names, for a hint} */
  Set<String> keys() {
    Set<String> keys = new LinkedHashSet<>();
    for (DynamicField field : type.fields()) {
      List<String> whole = field.path();
      if (whole.size() > path.size() && whole.subList(0, path.size()).equals(path)) {
        keys.add(whole.get(path.size()));
      } else if (whole.size() == 1 && !path.isEmpty()) {
        endings(field.name()).stream()
            .filter(ending -> field.equals(lookUp(ending, List.of())))
            .forEach(keys::add);
      }
    }
    return keys;
  }

  /**
   * Only columns can be looked up, so this tries each ending of one after the key. That finds a
   * record under a former name too, and one in a layout of 0.1.0, whose paths are flat.
   */
  private boolean leadsTo(String key, DynamicField field) {
    List<String> whole = field.path();
    for (int from = 1; from < whole.size(); from++) {
      if (lookUp(key, whole.subList(from, whole.size())) != null) {
        return true;
      }
    }
    return whole.size() == 1
        && endings(field.name()).stream().anyMatch(rest -> lookUp(key, List.of(rest)) != null);
  }

  /** {@return what may follow a record's name in a column's: "x" for "atX"} */
  private static List<String> endings(String column) {
    List<String> endings = new ArrayList<>();
    for (int from = 1; from < column.length(); from++) {
      char first = column.charAt(from);
      if (Character.isUpperCase(first)) {
        endings.add(Character.toLowerCase(first) + column.substring(from + 1));
      }
    }
    return endings;
  }

  private @Nullable DynamicField lookUp(String key, List<String> rest) {
    return type.field(extended(key, rest).toArray(new String[0]));
  }

  private List<String> extended(String key, List<String> rest) {
    List<String> longer = new ArrayList<>(path);
    longer.add(key);
    longer.addAll(rest);
    return longer;
  }
}
