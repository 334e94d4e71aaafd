package dev.colonnade.inspector.internal.data;

import dev.colonnade.FieldKind;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicWorld;
import dev.colonnade.inspector.internal.http.Refusal;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Finds a world's types and fields by the names that the page uses. */
public final class Types {
  public final DynamicWorld door;
  private final Map<String, DynamicField> fields = new HashMap<>();

  public Types(DynamicWorld door) {
    this.door = door;
    for (DynamicType type : door.types()) {
      type.fields().forEach(field -> fields.put(key(field), field));
    }
  }

  public static String key(DynamicField field) {
    return field.type().name() + "." + path(field);
  }

  public static String path(DynamicField field) {
    return String.join(".", field.path());
  }

  /** {@return a type, which must be of one of some kinds} */
  public DynamicType type(String name, DynamicType.Kind... kinds) {
    DynamicType type = door.type(name);
    if (type == null) {
      throw Refusal.badInput(
          "The world has no type " + Texts.quote(name) + ". Choose one that it has.");
    }
    if (!List.of(kinds).contains(type.kind())) {
      throw Refusal.badInput(
          type + " is a " + word(type.kind()) + ". Choose a " + word(kinds[0]) + ".");
    }
    return type;
  }

  public DynamicType component(String name) {
    return type(name, DynamicType.Kind.COMPONENT);
  }

  public DynamicType enableable(String name) {
    DynamicType type = component(name);
    if (!type.isEnableable()) {
      throw Refusal.badInput(
          type + " has no enable bit. Declare it with @Component(enableable = true).");
    }
    return type;
  }

  /** {@return a field, whose type must be of one of some kinds} */
  public DynamicField field(String key, DynamicType.Kind... kinds) {
    DynamicField field = fields.get(key);
    if (field == null) {
      throw Refusal.badInput(
          "The world has no field " + Texts.quote(key) + ". Name one as in Position.x.");
    }
    type(field.type().name(), kinds);
    return field;
  }

  /** {@return a component's field that can be compared} */
  public DynamicField column(String key) {
    DynamicField field = field(key, DynamicType.Kind.COMPONENT);
    if (field.kind() == FieldKind.REFERENCE) {
      throw Refusal.badInput(key + " holds objects, which have no order. Choose another field.");
    }
    return field;
  }

  /** {@return a field, which must be a number, a boolean or an enum} */
  public static DynamicField plottable(DynamicField field) {
    return switch (field.kind()) {
      case ENTITY, STRING, REFERENCE ->
          throw Refusal.badInput(
              key(field) + " cannot be plotted. Choose a number, a boolean or an enum.");
      default -> field;
    };
  }

  private static String word(DynamicType.Kind kind) {
    return kind.name().toLowerCase(Locale.ROOT);
  }
}
