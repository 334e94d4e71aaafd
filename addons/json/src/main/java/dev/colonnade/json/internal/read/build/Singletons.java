package dev.colonnade.json.internal.read.build;

import dev.colonnade.Entity;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.dynamic.DynamicValue;
import dev.colonnade.dynamic.DynamicWorld;
import dev.colonnade.json.internal.read.parse.Assignment;
import dev.colonnade.json.internal.read.parse.Clause.Patch;
import dev.colonnade.json.internal.read.text.Problems;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** The fields that a scene gives its singletons. The others keep what they hold at the spawn. */
final class Singletons {
  private record Setting(Value value, List<DynamicField> given) {}

  private final List<Setting> settings = new ArrayList<>();

  Singletons(List<Patch> patches, Scope scope, Problems problems) {
    for (Patch patch : patches) {
      Setting setting = resolve(patch, scope);
      // Whether the constructor takes some of the fields depends on the rest.
      if (setting.given.size() == patch.type().fields().size()) {
        Constructors.check(setting.value, 0, problems);
      }
      settings.add(setting);
    }
  }

  boolean isEmpty() {
    return settings.isEmpty();
  }

  /** Throws what {@link #set} would, as far as that is known before there are entities. */
  void check(DynamicWorld world) {
    for (Setting setting : settings) {
      merge(setting, world, Value::sampleHandle).toRecord();
    }
  }

  void set(DynamicWorld world, IntFunction<Entity> handles) {
    for (Setting setting : settings) {
      world.setSingleton(merge(setting, world, handles));
    }
  }

  private static DynamicValue merge(
      Setting setting, DynamicWorld world, IntFunction<Entity> handles) {
    DynamicValue written = setting.value.of(0, handles);
    DynamicValue merged = world.getSingleton(written.type());
    for (DynamicField field : setting.given) {
      merged = merged.with(field, written.get(field));
    }
    return merged;
  }

  private static Setting resolve(Patch patch, Scope scope) {
    List<DynamicField> given = new ArrayList<>();
    for (Assignment field = patch.fields(); field != null; field = field.next()) {
      given.add(field.field());
    }
    return new Setting(Value.complete(patch, null, 0, scope), given);
  }
}
