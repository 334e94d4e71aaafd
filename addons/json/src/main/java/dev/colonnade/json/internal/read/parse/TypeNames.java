package dev.colonnade.json.internal.read.parse;

import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicType.Kind;
import dev.colonnade.dynamic.DynamicWorld;
import dev.colonnade.json.internal.Wording;
import dev.colonnade.json.internal.read.text.Problems;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the types that a file names. */
final class TypeNames {
  private final DynamicWorld world;
  private final Problems problems;
  private final Map<String, DynamicType> found = new HashMap<>();
  private final Map<Kind, List<String>> names = new EnumMap<>(Kind.class);

  TypeNames(DynamicWorld world, Problems problems) {
    this.world = world;
    this.problems = problems;
  }

  /** {@return the type of this name and kind, or null once that is reported} */
  @Nullable DynamicType find(String name, Kind kind, int at) {
    DynamicType type = found.get(name);
    if (type == null) {
      type = found.computeIfAbsent(name, world::type);
    }
    if (type == null) {
      problems.addUnknown(at, noun(kind), name, () -> namesOf(kind));
      return null;
    }
    if (type.kind() != kind) {
      Kind actual = type.kind();
      problems.add(at, () -> misplaced(name, actual, kind));
      return null;
    }
    return type;
  }

  /** {@return the type that an unknown name probably means} */
  @Nullable DynamicType guess(String name, Kind kind) {
    String meant = found.containsKey(name) ? null : problems.guess(name, namesOf(kind));
    return meant == null ? null : world.type(meant);
  }

  Set<DynamicType> used() {
    return Set.copyOf(found.values());
  }

  private List<String> namesOf(Kind kind) {
    if (names.isEmpty()) {
      for (DynamicType type : world.types()) {
        names.computeIfAbsent(type.kind(), unused -> new ArrayList<>()).add(type.name());
      }
    }
    return names.getOrDefault(kind, List.of());
  }

  private static String misplaced(String name, Kind actual, Kind wanted) {
    return "%s is a %s, not a %s. It belongs under %s \"%ss\"."
        .formatted(
            Wording.quote(name),
            noun(actual),
            noun(wanted),
            actual == Kind.SINGLETON ? "the scene's" : "an entity's",
            noun(actual));
  }

  private static String noun(Kind kind) {
    return kind.name().toLowerCase(Locale.ROOT);
  }
}
