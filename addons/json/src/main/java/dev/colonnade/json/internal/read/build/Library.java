package dev.colonnade.json.internal.read.build;

import dev.colonnade.json.internal.Limits;
import dev.colonnade.json.internal.Wording;
import dev.colonnade.json.internal.read.parse.Declaration;
import dev.colonnade.json.internal.read.parse.Document;
import dev.colonnade.json.internal.read.parse.Name;
import dev.colonnade.json.internal.read.parse.PackedClauses;
import dev.colonnade.json.internal.read.text.Problems;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The prefabs that a file can extend: its own, over those of its base scenes. */
final class Library {
  private final Problems problems;
  private final PackedClauses clauses;
  private final boolean partial;

  /** Null for a prefab of the file that is not resolved yet, or that nothing can build on. */
  private final Map<String, @Nullable Template> templates;

  Library(Document document, Map<String, Template> inherited, Problems problems) {
    this.problems = problems;
    this.clauses = document.clauses();
    this.partial = document.partial();
    this.templates = new LinkedHashMap<>(inherited);
    document.prefabs().keySet().forEach(name -> templates.put(name, null));
    for (Map.Entry<String, Declaration> prefab : PrefabOrder.of(document.prefabs(), problems)) {
      templates.put(prefab.getKey(), resolve(prefab.getValue()));
    }
  }

  /** {@return the prefab to extend; null if a problem, now or earlier, says why there is none} */
  @Nullable Template find(Name name) {
    Template found = templates.get(name.text());
    if (found == null && !partial && !templates.containsKey(name.text())) {
      problems.addUnknown(name.at(), "prefab", name.text(), templates::keySet);
    }
    return found;
  }

  /** {@return every prefab that can be used, by name} */
  Map<String, Template> templates() {
    Map<String, Template> usable = new LinkedHashMap<>();
    templates.forEach(
        (name, template) -> {
          if (template != null) {
            usable.put(name, template);
          }
        });
    return usable;
  }

  private @Nullable Template resolve(Declaration prefab) {
    Placer placer = new Placer(this, problems);
    Placement placement = placer.place(prefab);
    Scope scope = Scope.ofPrefab(placer.ids(), problems);
    Parents parents = new Parents(List.of(placement), problems);
    Template template = Resolver.resolve(placement, clauses, scope, parents, problems);
    parents.reportCycles();
    Constructors.check(template, 0, problems);
    if (template.ancestors > Limits.ANCESTORS) {
      problems.addExcess(
          prefab.at(),
          "A chain of \"extends\" may pass through at most %s prefabs. Merge some of them."
              .formatted(Wording.count(Limits.ANCESTORS)));
      return null;
    }
    return placer.isTooLarge() ? null : template;
  }
}
