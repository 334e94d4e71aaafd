package dev.colonnade.inspector.internal.view;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicValue;
import dev.colonnade.inspector.internal.data.TypedValues;
import dev.colonnade.inspector.internal.data.Types;
import dev.colonnade.inspector.internal.http.Request;
import dev.colonnade.inspector.internal.time.History;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One field in each checkpoint of the history, read without restoring any. */
public record Plot(List<String> ticks, List<@Nullable String> values) {
  public static Plot of(Types types, History history, Request request) {
    DynamicField field =
        Types.plottable(
            types.field(
                request.text("field"), DynamicType.Kind.COMPONENT, DynamicType.Kind.SINGLETON));
    DynamicType type = field.type();
    Entity entity =
        type.kind() == DynamicType.Kind.SINGLETON
            ? null
            : TypedValues.entity(request.text("entity"));
    List<String> ticks = new ArrayList<>();
    List<@Nullable String> values = new ArrayList<>();
    for (Checkpoint checkpoint : history.checkpoints()) {
      DynamicValue value =
          entity == null
              ? types.door.getSingleton(checkpoint, type)
              : types.door.get(checkpoint, entity, type);
      ticks.add(Long.toString(checkpoint.time().tickCount()));
      values.add(value == null ? null : String.valueOf(value.get(field)));
    }
    return new Plot(ticks, values);
  }
}
