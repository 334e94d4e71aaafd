package dev.colonnade.json.internal.read.build;

import dev.colonnade.json.internal.Wording;
import dev.colonnade.json.internal.read.parse.Declaration;
import dev.colonnade.json.internal.read.parse.Name;
import dev.colonnade.json.internal.read.text.Problems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Puts each of a file's prefabs after those that it or its children extend, and reports cycles. */
final class PrefabOrder {
  private static final int DONE = -1;
  private static final int MOST_SHOWN = 8;

  private record Visit(String name, Declaration prefab, Iterator<Name> bases) {}

  private final Map<String, Declaration> prefabs;
  private final Problems problems;
  private final List<Map.Entry<String, Declaration>> order = new ArrayList<>();
  private final List<Visit> trail = new ArrayList<>();

  /** Each visited prefab's place on the trail, until it is done. */
  private final Map<String, Integer> places = new HashMap<>();

  private PrefabOrder(Map<String, Declaration> prefabs, Problems problems) {
    this.prefabs = prefabs;
    this.problems = problems;
  }

  static List<Map.Entry<String, Declaration>> of(
      Map<String, Declaration> prefabs, Problems problems) {
    PrefabOrder search = new PrefabOrder(prefabs, problems);
    prefabs.forEach(search::searchFrom);
    return search.order;
  }

  private void searchFrom(String name, Declaration prefab) {
    if (!places.containsKey(name)) {
      enter(name, prefab);
    }
    while (!trail.isEmpty()) {
      Visit last = trail.get(trail.size() - 1);
      if (last.bases.hasNext()) {
        follow(last.bases.next());
      } else {
        trail.remove(trail.size() - 1);
        places.put(last.name, DONE);
        order.add(Map.entry(last.name, last.prefab));
      }
    }
  }

  private void follow(Name base) {
    Declaration prefab = prefabs.get(base.text());
    Integer place = places.get(base.text());
    if (place == null && prefab != null) {
      enter(base.text(), prefab);
    } else if (place != null && place != DONE) {
      problems.add(base.at(), describeCycle(place));
    }
  }

  private void enter(String name, Declaration prefab) {
    List<Name> bases = new ArrayList<>();
    collectBases(prefab, bases);
    places.put(name, trail.size());
    trail.add(new Visit(name, prefab, bases.iterator()));
  }

  private static void collectBases(Declaration written, List<Name> into) {
    if (written.base() != null) {
      into.add(written.base());
    }
    for (Declaration child : written.children()) {
      collectBases(child, into);
    }
  }

  private String describeCycle(int start) {
    StringJoiner cycle = new StringJoiner(" -> ");
    int end = Math.min(trail.size(), start + MOST_SHOWN);
    trail.subList(start, end).forEach(visit -> cycle.add(Wording.quote(visit.name)));
    if (end < trail.size()) {
      cycle.add("...");
    }
    cycle.add(Wording.quote(trail.get(start).name));
    return "This closes a cycle of \"extends\": " + cycle + ". A prefab cannot contain itself.";
  }
}
