package dev.colonnade.json.internal.read.build;

import dev.colonnade.json.internal.read.parse.Name;
import dev.colonnade.json.internal.read.text.Problems;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The ids that an entity can refer to: those written in the same prefab, or in the scene's
 * entities; then those of the prefab that it extends; then those of what its parents extend.
 */
final class Scope {
  private final Map<String, Integer> ids;
  private final String noun;
  private final Problems problems;
  private final @Nullable Instance innermost;
  private final boolean partial;

  private record Instance(Template prefab, int position, @Nullable Instance outer) {}

  private Scope(
      Map<String, Integer> ids,
      String noun,
      Problems problems,
      @Nullable Instance innermost,
      boolean partial) {
    this.ids = ids;
    this.noun = noun;
    this.problems = problems;
    this.innermost = innermost;
    this.partial = partial;
  }

  static Scope ofPrefab(Map<String, Integer> ids, Problems problems) {
    return new Scope(ids, "id in this prefab:", problems, null, false);
  }

  static Scope ofEntities(Map<String, Integer> ids, boolean partial, Problems problems) {
    return new Scope(ids, "id", problems, null, partial);
  }

  /** {@return the positions of the ids that were written here} */
  Map<String, Integer> ids() {
    return ids;
  }

  /** {@return the scope of an entity that is written here, and of its children} */
  Scope within(Placement entity) {
    Template base = entity.base();
    if ((base == null || !base.hasIds) && !entity.partial()) {
      return this;
    }
    Instance instance = base == null ? innermost : new Instance(base, entity.position(), innermost);
    return new Scope(ids, noun, problems, instance, partial || entity.partial());
  }

  /** {@return an id's position; null if a problem, now or earlier, says why it has none} */
  @Nullable Integer find(Name id) {
    Integer written = ids.get(id.text());
    if (written != null) {
      return written;
    }
    for (Instance instance = innermost; instance != null; instance = instance.outer) {
      Integer inherited = instance.prefab.position(id.text());
      if (inherited != null) {
        return instance.position + inherited;
      }
    }
    if (!partial) {
      problems.addUnknown(id.at(), noun, id.text(), this::visibleIds);
    }
    return null;
  }

  private Iterable<String> visibleIds() {
    List<Set<String>> parts = new ArrayList<>(List.of(ids.keySet()));
    for (Instance instance = innermost; instance != null; instance = instance.outer) {
      for (Template layer = instance.prefab; layer != null; layer = layer.base) {
        parts.add(layer.ids.keySet());
      }
    }
    // Not a copy, which for each wrong id would cost as much as all the right ones.
    return () -> chain(parts.iterator());
  }

  private static Iterator<String> chain(Iterator<Set<String>> parts) {
    return new Iterator<>() {
      private Iterator<String> part = Collections.emptyIterator();

      @Override
      public boolean hasNext() {
        while (!part.hasNext() && parts.hasNext()) {
          part = parts.next().iterator();
        }
        return part.hasNext();
      }

      @Override
      public String next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return part.next();
      }
    };
  }
}
