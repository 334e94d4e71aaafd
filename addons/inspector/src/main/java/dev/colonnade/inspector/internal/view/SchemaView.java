package dev.colonnade.inspector.internal.view;

import dev.colonnade.FieldKind;
import dev.colonnade.Schedule;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.inspector.internal.data.Texts;
import dev.colonnade.inspector.internal.data.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that never changes while the inspector runs. */
public record SchemaView(
    String name, Allowed allowed, List<TypeInfo> types, List<ScheduleInfo> schedules) {
  /** What the page may do besides look. */
  public record Allowed(boolean edit, boolean pause, boolean rewind) {}

  record TypeInfo(String name, DynamicType.Kind kind, boolean enableable, List<FieldInfo> fields) {}

  record FieldInfo(
      String key, String path, FieldKind kind, List<String> constants, @Nullable String initial) {}

  record ScheduleInfo(String name, List<Part> parts) {}

  record Part(String name, Schedule.Timing.Kind kind, int stage) {}

  public static SchemaView of(Types types, Map<String, Schedule> schedules, Allowed allowed) {
    List<ScheduleInfo> watched = new ArrayList<>();
    schedules.forEach((name, schedule) -> watched.add(new ScheduleInfo(name, partsOf(schedule))));
    List<TypeInfo> infos = types.door.types().stream().map(SchemaView::describe).toList();
    return new SchemaView(types.door.schemaName(), allowed, infos, watched);
  }

  private static List<Part> partsOf(Schedule schedule) {
    return schedule.timings().stream()
        .map(timing -> new Part(timing.name(), timing.kind(), timing.stage()))
        .toList();
  }

  private static TypeInfo describe(DynamicType type) {
    List<FieldInfo> fields = new ArrayList<>();
    for (DynamicField field : type.fields()) {
      String initial = Texts.of(type.defaults().get(field), Integer.MAX_VALUE);
      fields.add(
          new FieldInfo(
              Types.key(field), Types.path(field), field.kind(), field.constants(), initial));
    }
    return new TypeInfo(type.name(), type.kind(), type.isEnableable(), fields);
  }
}
