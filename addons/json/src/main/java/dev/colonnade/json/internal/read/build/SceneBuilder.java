package dev.colonnade.json.internal.read.build;

import dev.colonnade.EntityPrefab;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicWorld;
import dev.colonnade.json.internal.read.parse.Census;
import dev.colonnade.json.internal.read.parse.Declaration;
import dev.colonnade.json.internal.read.parse.Document;
import dev.colonnade.json.internal.read.parse.PackedClauses;
import dev.colonnade.json.internal.read.text.FaultyScene;
import dev.colonnade.json.internal.read.text.Problems;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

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

  /** Refuses entities that would expand past a limit, before any of them is parsed. */
  public void requireRoom(Census.Tally written, @Nullable Document prefabs, Problems ofPrefabs)
      throws IOException, FaultyScene {
    Map<String, Template> templates =
        prefabs == null ? inherited : new Library(prefabs, inherited, ofPrefabs).templates();
    long entities = written.entities;
    long values = written.values;
    for (Map.Entry<String, Integer> uses : written.bases.entrySet()) {
      Template base = templates.get(uses.getKey());
      if (base != null) {
        entities += uses.getValue() * (base.size - 1L);
        values += uses.getValue() * (base.values + 1);
      }
    }
    String excess = Placer.excess(entities, values);
    if (excess != null) {
      throw problems.refusal(written.at, excess);
    }
  }

  public Built build(Document document) throws IOException, FaultyScene {
    Library library = new Library(document, inherited, problems);
    Placer placer = new Placer(library, problems);
    List<Placement> roots = new ArrayList<>(document.entities().size());
    for (Declaration entity : document.entities()) {
      roots.add(placer.place(entity));
    }
    Scope scope = Scope.ofEntities(placer.ids(), document.partial(), problems);
    Singletons singletons = new Singletons(document.singletons(), scope, problems);
    EntityPrefab entities = expand(roots, document.clauses(), placer.size(), scope);
    types.addAll(document.types());
    return new Built(
        new Prefabs(world, library.templates(), types),
        new Contents(entities, placer.ids(), singletons));
  }

  private EntityPrefab expand(List<Placement> roots, PackedClauses clauses, int size, Scope scope)
      throws IOException, FaultyScene {
    Expansion expansion = new Expansion(world, problems.isEmpty() ? size : 0);
    Parents parents = new Parents(roots, problems);
    for (Placement root : roots) {
      expandOrCheck(root, Resolver.resolve(root, clauses, scope, parents, problems), expansion);
    }
    parents.reportCycles();
    if (!problems.isEmpty()) {
      throw problems.toException();
    }
    return expansion.build();
  }

  /** Expanding runs the constructors too, so a sound entity needs no check of its own. */
  private void expandOrCheck(Placement root, Template template, Expansion expansion) {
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
