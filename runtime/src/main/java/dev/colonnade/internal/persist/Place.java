package dev.colonnade.internal.persist;

import dev.colonnade.Difference;
import dev.colonnade.Entity;
import dev.colonnade.internal.storage.Handles;
import dev.colonnade.spi.Field;
import dev.colonnade.spi.Layout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where two worlds are being compared. Empty names and the null handle stand for nowhere. */
record Place(long entity, long target, String component, String field) {
  private record Found(Entity entity, Entity target, String component, String field, String text)
      implements Difference {
    @Override
    public String toString() {
      return text;
    }
  }

  static Place of(long entity) {
    return new Place(entity, 0, "", "");
  }

  static Place ofEdge(long source, long target) {
    return new Place(source, target, "", "");
  }

  Place in(Layout<?> layout) {
    return new Place(entity, target, layout.name(), "");
  }

  Place in(Field column) {
    return new Place(entity, target, component, column.name());
  }

  /** {@return the difference in an aspect of this place, which is empty for its value} */
  Difference differs(String aspect, @Nullable Object here, @Nullable Object there) {
    List<String> subject = new ArrayList<>();
    String name = field.isEmpty() ? component : component + "." + field;
    String owner = entity == 0 ? "" : Handles.text(entity);
    String end = target == 0 ? "" : "to " + Handles.text(target);
    for (String word : Arrays.asList(owner, name, end, aspect)) {
      if (!word.isEmpty()) {
        subject.add(word);
      }
    }
    String text =
        String.join(" ", subject) + ": " + here + " in this world, " + there + " in the other";
    return new Found(new Entity(entity), new Entity(target), component, field, text);
  }
}
