package dev.colonnade.inspector.internal.data;

import dev.colonnade.Entity;
import dev.colonnade.FieldKind;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicWorld;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Calls an entity by a String field that looks like its name. */
public final class Labels {
  private static final int MOST_CHARACTERS = 80;

  /** What a field's name or its type's may be, best first. */
  private static final List<String> HINTS =
      List.of("(?i).*name", "(?i).*label", "(?i).*title", "id|.*I[dD]");

  private final DynamicWorld door;
  private final Set<DynamicField> candidates = new LinkedHashSet<>();

  public Labels(Types types) {
    door = types.door;
    for (String hint : HINTS) {
      for (DynamicType type : door.types()) {
        for (DynamicField field : type.fields()) {
          if (type.kind() == DynamicType.Kind.COMPONENT
              && field.kind() == FieldKind.STRING
              && (field.name().matches(hint) || type.name().matches(hint))) {
            candidates.add(field);
          }
        }
      }
    }
  }

  /** {@return the label of any handle, or null} */
  public @Nullable String of(Entity entity) {
    for (DynamicField field : candidates) {
      if (door.has(entity, field.type())
          && door.get(entity, field) instanceof String text
          && !text.isEmpty()) {
        return Texts.cut(text, MOST_CHARACTERS);
      }
    }
    return null;
  }
}
