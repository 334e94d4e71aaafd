package dev.colonnade.json.internal.write;

import dev.colonnade.ChildOf;
import dev.colonnade.Entity;
import dev.colonnade.FieldKind;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicValue;
import dev.colonnade.dynamic.DynamicWorld;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Names the entities that the file refers to, in the order in which it holds them. */
final class Ids {
  private final DynamicWorld data;
  private final Selection selection;
  private final Set<Entity> wanted = new HashSet<>();
  private final Map<Entity, String> ids = new HashMap<>();

  Ids(DynamicWorld data, Selection selection, Outline outline) {
    this.data = data;
    this.selection = selection;
    Set<DynamicType> referring = new HashSet<>();
    for (DynamicType type : data.types()) {
      if (mayRefer(type)) {
        referring.add(type);
      }
    }
    selection.singletons().forEach(type -> wantFieldsOf(data.getSingleton(type)));
    for (Entity entity : outline.inFileOrder()) {
      for (DynamicType type : data.typesOf(entity)) {
        if (referring.contains(type)) {
          want(entity, type);
        }
      }
    }
    outline.tops().forEach(top -> wanted.add(selection.parentOf(top)));
    for (Entity entity : outline.inFileOrder()) {
      if (wanted.contains(entity)) {
        ids.put(entity, "e" + (ids.size() + 1));
      }
    }
  }

  /** Null for an entity that is dead or not selected, and for one that nothing refers to. */
  @Nullable String of(Entity entity) {
    return ids.get(entity);
  }

  private static boolean mayRefer(DynamicType type) {
    return !type.isTransient()
        && type.recordClass() != ChildOf.class
        && (type.kind() == DynamicType.Kind.RELATION
            || type.fields().stream().anyMatch(field -> field.kind() == FieldKind.ENTITY));
  }

  private void want(Entity entity, DynamicType type) {
    if (type.kind() == DynamicType.Kind.RELATION) {
      for (Entity target : selection.targets(entity, type)) {
        wanted.add(target);
        wantFieldsOf(data.getEdge(entity, target, type));
      }
    } else {
      wantFieldsOf(data.get(entity, type));
    }
  }

  private void wantFieldsOf(DynamicValue value) {
    for (DynamicField field : value.type().fields()) {
      if (!field.isTransient() && value.get(field) instanceof Entity entity) {
        wanted.add(entity);
      }
    }
  }
}
