package dev.colonnade.json.internal.read.build;

import dev.colonnade.json.internal.Limits;
import dev.colonnade.json.internal.Wording;
import dev.colonnade.json.internal.read.parse.Declaration;
import dev.colonnade.json.internal.read.parse.Name;
import dev.colonnade.json.internal.read.text.Problems;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives the declarations of one prefab, or of the scene's entities, their positions and their ids.
 * It adds up what they would expand to, so that too much is refused before any of it is made.
 */
final class Placer {
  private static final String EXCESS =
      "With this, the expansion passes the limit of %s %s. Spawn a smaller prefab many times.";

  private final Library library;
  private final Problems problems;
  private final Map<String, Integer> ids = new LinkedHashMap<>();
  private int size;
  private long values;
  private boolean tooLarge;

  Placer(Library library, Problems problems) {
    this.library = library;
    this.problems = problems;
  }

  /** Places a declaration after those before it. Recurses as deep as JSON may nest. */
  Placement place(Declaration written) {
    int position = size;
    long valuesBefore = values;
    Template base = baseOf(written);
    addId(written.id(), position);
    if (!grow(written, base)) {
      base = null;
      size++;
    }
    boolean partial = written.partial() || (base == null ? written.base() != null : base.partial);
    List<Placement> children = written.children().isEmpty() ? List.of() : new ArrayList<>();
    for (Declaration child : written.children()) {
      children.add(place(child));
    }
    return new Placement(
        written, base, children, partial, position, size - position, values - valuesBefore);
  }

  /** {@return the position of each id, in their order} */
  Map<String, Integer> ids() {
    return ids;
  }

  int size() {
    return size;
  }

  boolean isTooLarge() {
    return tooLarge;
  }

  private @Nullable Template baseOf(Declaration written) {
    Name name = written.base();
    return name == null ? null : library.find(name);
  }

  private void addId(@Nullable Name id, int position) {
    if (id != null && ids.putIfAbsent(id.text(), position) != null) {
      problems.add(
          id.at(),
          () -> "The id " + Wording.quote(id.text()) + " is taken. Rename one of the two.");
    }
  }

  /** {@return whether the entity and all that it inherits still fit} */
  private boolean grow(Declaration written, @Nullable Template base) {
    if (tooLarge) {
      return false;
    }
    int newSize = size + (base == null ? 1 : base.size);
    long newValues = values + written.values() + (base == null ? 0 : 1 + base.values);
    String excess = excess(newSize, newValues);
    if (excess != null) {
      tooLarge = true;
      problems.addExcess(written.at(), excess);
      return false;
    }
    size = newSize;
    values = newValues;
    return true;
  }

  /** {@return the message for an expansion that is past a limit, or null if it fits} */
  static @Nullable String excess(long entities, long values) {
    if (entities > Limits.ENTITIES) {
      return EXCESS.formatted(Wording.count(Limits.ENTITIES), "entities");
    }
    return values > Limits.VALUES ? EXCESS.formatted(Wording.count(Limits.VALUES), "values") : null;
  }
}
