// Frozen with release 0.2.0. Never change this file.
package tour;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.colonnade.ByReference;
import dev.colonnade.Component;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tour.data.Data.Mood;

/** Has each kind of field that a scene leaves to Jackson. */
@Component
record Loot(
    List<String> drops,
    Map<String, Integer> odds,
    Set<Mood> moods,
    int[] rolls,
    @ByReference Note note,
    Prize prize,
    Duration lasts) {
  record Note(String text, int page) {}

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
  @JsonSubTypes(@JsonSubTypes.Type(value = Gold.class, name = "gold"))
  interface Prize {}

  record Gold(int coins) implements Prize {}
}
