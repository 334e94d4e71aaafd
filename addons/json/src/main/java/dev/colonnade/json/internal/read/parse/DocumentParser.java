package dev.colonnade.json.internal.read.parse;

import com.fasterxml.jackson.core.JsonToken;
import dev.colonnade.dynamic.DynamicWorld;
import dev.colonnade.json.internal.read.parse.Clause.Patch;
import dev.colonnade.json.internal.read.text.FaultyScene;
import dev.colonnade.json.internal.read.text.Problems;
import dev.colonnade.json.internal.read.text.Tokens;
import dev.colonnade.json.internal.reference.ReferenceFields;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the outline of a scene. It recurses into children, as deep as JSON may nest. */
public final class DocumentParser {
  private static final List<String> SCENE_KEYS =
      List.of("$schema", "prefabs", "entities", "singletons");
  private static final List<String> ENTITY_KEYS =
      List.of("id", "extends", "components", "disabled", "enabled", "relations", "children");

  private final Tokens tokens;
  private final Problems problems;
  private final Shapes shapes;
  private final Census census;
  private final TypeNames types;
  private final ClauseParser clauses;
  private final Postponed postponed;
  private boolean inPrefabs;

  public DocumentParser(
      DynamicWorld world,
      ReferenceFields references,
      Tokens tokens,
      Postponed postponed,
      Problems problems) {
    this.postponed = postponed;
    this.tokens = tokens;
    this.problems = problems;
    shapes = new Shapes(tokens, problems);
    census = new Census(tokens, problems);
    types = new TypeNames(world, problems);
    clauses = new ClauseParser(tokens, problems, types, references);
  }

  public Document parse() throws IOException, FaultyScene {
    if (tokens.next() == null) {
      throw problems.refusal(0, "The file is empty. A scene with nothing in it is {}.");
    }
    Map<String, Declaration> prefabs = new LinkedHashMap<>();
    List<Declaration> entities = new ArrayList<>();
    List<Patch> singletons = new ArrayList<>();
    boolean whole = shapes.isObject("a scene, such as {\"entities\": []}");
    if (whole) {
      Shapes.Keys keys = shapes.keys(SCENE_KEYS);
      for (String key = keys.next(); key != null; key = keys.next()) {
        inPrefabs = key.equals("prefabs");
        switch (key) {
          case "prefabs" -> whole &= readPrefabs(prefabs);
          case "entities" -> whole &= readEntities(entities);
          case "singletons" -> clauses.readSingletons(singletons);
          default -> tokens.skip();
        }
      }
      whole &= !keys.skippedStructure();
    }
    return new Document(prefabs, entities, singletons, types.used(), !whole);
  }

  /** Reports anything but comments after the scene. */
  public void parseEnd() throws IOException {
    if (tokens.next() != null) {
      problems.add(
          tokens.at(), "The scene ends before this. Remove it, or check the braces above.");
    }
  }

  private boolean readPrefabs(Map<String, Declaration> into) throws IOException, FaultyScene {
    if (!shapes.isObject("an object of prefabs by name")) {
      return false;
    }
    for (String name = tokens.nextKey(); name != null; name = tokens.nextKey()) {
      if (into.containsKey(name)) {
        shapes.rejectRepeat(name);
      } else {
        into.put(name, readEntity("a prefab, such as {\"components\": {}}"));
      }
    }
    return true;
  }

  private boolean readEntities(List<Declaration> into) throws IOException, FaultyScene {
    if (!shapes.isArray("an array of entities")) {
      return false;
    }
    while (tokens.nextElement()) {
      boolean isObject = tokens.is(JsonToken.START_OBJECT);
      Declaration entity = readEntity("an entity, such as {\"extends\": \"name\"}");
      if (isObject) {
        into.add(entity);
      }
    }
    return true;
  }

  private Declaration readEntity(String expected) throws IOException, FaultyScene {
    census.countOne();
    int at = tokens.at();
    if (!shapes.isObject(expected)) {
      return new Declaration(at, null, null, List.of(), List.of(), true);
    }
    Name id = null;
    Name base = null;
    List<Clause> own = inPrefabs ? new ArrayList<>() : List.of();
    List<Declaration> children = new ArrayList<>();
    boolean whole = true;
    Shapes.Keys keys = shapes.keys(ENTITY_KEYS);
    for (String key = keys.next(); key != null; key = keys.next()) {
      switch (key) {
        case "id" -> id = shapes.name("an id in quotes");
        case "extends" -> {
          base = shapes.name("the name of one prefab");
          whole &= base != null;
        }
        case "components" -> {
          whole &= tokens.is(JsonToken.START_OBJECT);
          readSection(Section.COMPONENTS, at, own);
        }
        case "disabled" -> readSection(Section.DISABLED, at, own);
        case "enabled" -> readSection(Section.ENABLED, at, own);
        case "relations" -> readSection(Section.RELATIONS, at, own);
        default -> whole &= readEntities(children);
      }
    }
    boolean partial = !whole || keys.skippedAny();
    return new Declaration(at, id, base, own, children.isEmpty() ? List.of() : children, partial);
  }

  private void readSection(Section section, int owner, List<Clause> into) throws IOException {
    if (inPrefabs) {
      clauses.read(section, into);
    } else {
      postponed.mark(tokens.at(), owner, section);
      tokens.skip();
    }
  }
}
