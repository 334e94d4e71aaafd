package dev.colonnade.json.internal.read.build;

import dev.colonnade.EntityPrefab;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicWorld;
import dev.colonnade.json.internal.read.parse.Declaration;
import dev.colonnade.json.internal.read.parse.Document;
import dev.colonnade.json.internal.read.parse.Postponed;
import dev.colonnade.json.internal.read.text.FaultyScene;
import dev.colonnade.json.internal.read.text.Problems;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Builds a scene from its document. Once there is a problem, it only looks for the others. */
public final class SceneBuilder {
  /** A scene without problems. */
  public record Built(Prefabs prefabs, Contents contents) {}

  private final DynamicWorld world;
  private final Problems problems;
  private final Map<String, Template> inherited = new LinkedHashMap<>();
  private final Set<DynamicType> types = new HashSet<>();

  public SceneBuilder(DynamicWorld world, List<Prefabs> bases, Problems problems) {
    this.world = world;
    this.problems = problems;
    for (Prefabs base : bases) {
      base.types.forEach(this::requireInWorld);
      types.addAll(base.types);
      inherited.putAll(base.templates);
    }
  }

  public Built build(Document document, Postponed postponed) throws IOException, FaultyScene {
    Library library = new Library(document, inherited, problems);
    Layout layout = new Layout(library, problems);
    List<Outline> roots = new ArrayList<>(document.entities().size());
    for (Declaration entity : document.entities()) {
      roots.add(layout.place(entity));
    }
    Scope scope = Scope.ofEntities(layout.ids(), document.partial(), problems);
    Singletons singletons = new Singletons(document.singletons(), scope, problems);
    EntityPrefab entities = expand(roots, postponed, layout, scope);
    types.addAll(document.types());
    return new Built(
        new Prefabs(world, library.templates(), types),
        new Contents(entities, layout.ids(), singletons));
  }

  private EntityPrefab expand(List<Outline> roots, Postponed postponed, Layout layout, Scope scope)
      throws IOException, FaultyScene {
    Expansion expansion = new Expansion(world, problems.isEmpty() ? layout.size() : 0);
    Parents parents = new Parents(roots, problems);
    for (Outline root : roots) {
      Declaration written = postponed.complete(root.written());
      layout.count(written);
      expandOrCheck(root, Resolver.resolve(root, written, scope, parents, problems), expansion);
    }
    parents.reportCycles();
    if (!problems.isEmpty()) {
      throw problems.toException();
    }
    return expansion.build();
  }

  /** Expanding runs the constructors too, so a sound entity needs no check of its own. */
  private void expandOrCheck(Outline root, Template template, Expansion expansion) {
    if (!problems.isEmpty()) {
      Constructors.check(template, root.position(), problems);
      return;
    }
    try {
      expansion.expand(template, root.position());
    } catch (IllegalArgumentException refusal) {
      Constructors.check(template, root.position(), problems);
      if (problems.isEmpty()) {
        // An inherited value, which passed with other handles in it.
        Constructors.report(refusal, root.written().at(), problems);
      }
    }
  }

  private void requireInWorld(DynamicType type) {
    if (!type.equals(world.type(type.name()))) {
      throw new IllegalArgumentException(
          "A base scene uses %s, which this world's schema lacks. Read both for the same schema."
              .formatted(type.recordClass().getName()));
    }
  }
}
