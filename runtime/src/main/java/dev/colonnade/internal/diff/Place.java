package dev.colonnade.internal.diff;

import dev.colonnade.Difference;
import dev.colonnade.Entity;
import dev.colonnade.internal.handle.Handles;
import dev.colonnade.spi.Field;
import dev.colonnade.spi.Layout;
import java.util.Arrays;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Where two worlds are being compared. Empty names and the null handle stand for nowhere. */
record Place(long entity, String component, String field) {
  static Place of(long entity) {
    return new Place(entity, "", "");
  }

  Place in(Layout<?> layout) {
    return new Place(entity, layout.name(), "");
  }

  Place in(Field column) {
    return new Place(entity, component, column.name());
  }

  /** {@return the difference in an aspect of this place, which is empty for its value} */
  Difference differs(String aspect, @Nullable Object here, @Nullable Object there) {
    StringJoiner subject = new StringJoiner(" ");
    String name = field.isEmpty() ? component : component + "." + field;
    for (String word : Arrays.asList(entity == 0 ? "" : Handles.text(entity), name, aspect)) {
      if (!word.isEmpty()) {
        subject.add(word);
      }
    }
    String text = subject + ": " + here + " in this world, " + there + " in the other";
    return new Difference(new Entity(entity), component, field, text);
  }
}
