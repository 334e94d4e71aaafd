package dev.colonnade.json.internal.read.build;

import dev.colonnade.Entity;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicValue;
import dev.colonnade.json.internal.read.parse.Assignment;
import dev.colonnade.json.internal.read.parse.Clause.Patch;
import dev.colonnade.json.internal.read.parse.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** All the fields of a component or an edge, with those that name an entity left open. */
final class Value {
  /** A field that names the entity this far after the one that has the value. */
  private record Pointer(DynamicField field, int distance) {}

  private final DynamicValue fields;
  private final List<Pointer> pointers;
  final int at;

  /** Whether a problem was reported in it or in what it overrides. Never so in a finished scene. */
  boolean flawed;

  private Value(DynamicValue fields, List<Pointer> pointers, int at, boolean flawed) {
    this.fields = fields;
    this.pointers = pointers;
    this.at = at;
    this.flawed = flawed;
  }

  /** {@return a patch over an inherited value or the defaults, for the entity at a position} */
  static Value complete(Patch patch, @Nullable Value inherited, int position, Scope scope) {
    DynamicValue fields = inherited == null ? patch.type().defaults() : inherited.fields;
    List<Pointer> pointers = inherited == null ? List.of() : inherited.pointers;
    boolean flawed = patch.flawed() || (inherited != null && inherited.flawed);
    for (Assignment given = patch.fields(); given != null; given = given.next()) {
      DynamicField field = given.field();
      if (given.value() instanceof Name id) {
        Integer target = scope.find(id);
        flawed |= target == null;
        pointers = without(field, pointers);
        pointers.add(new Pointer(field, target == null ? 0 : target - position));
      } else {
        fields = fields.with(field, given.value());
        pointers = pointers.isEmpty() ? pointers : without(field, pointers);
      }
    }
    return new Value(fields, pointers, patch.at(), flawed);
  }

  private static List<Pointer> without(DynamicField field, List<Pointer> pointers) {
    List<Pointer> rest = new ArrayList<>(pointers);
    rest.removeIf(pointer -> pointer.field.equals(field));
    return rest;
  }

  DynamicType type() {
    return fields.type();
  }

  /** {@return the value of the entity at a position, given the handle at each position} */
  DynamicValue of(int position, IntFunction<Entity> handles) {
    DynamicValue value = fields;
    for (int i = 0; i < pointers.size(); i++) {
      Pointer pointer = pointers.get(i);
      value = value.with(pointer.field, handles.apply(position + pointer.distance));
    }
    return value;
  }

  /** {@return a handle to try a constructor with, before there are entities} */
  static Entity sampleHandle(int position) {
    return new Entity((long) position << 32 | 1);
  }
}
