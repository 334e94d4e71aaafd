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
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a scene. It recurses into children, as deep as JSON may nest. */
public final class DocumentParser {
  private static final List<String> SCENE_KEYS =
      List.of("$schema", "prefabs", "entities", "singletons");
  private static final List<String> ENTITY_KEYS =
      List.of("id", "extends", "components", "disabled", "enabled", "relations", "children");

  private final Tokens tokens;
  private final Problems problems;
  private final Shapes shapes;
  private final TypeNames types;
  private final ClauseParser clauses;
  private final PackedClauses packed = new PackedClauses();
  private final Map<String, Declaration> prefabs = new LinkedHashMap<>();
  private final List<Declaration> entities = new ArrayList<>();
  private final List<Patch> singletons = new ArrayList<>();

  /** One copy of each name after "extends", of which most files have few. */
  private final Map<String, String> baseNames = new HashMap<>();

  private int count;

  public DocumentParser(
      DynamicWorld world, ReferenceFields references, Tokens tokens, Problems problems) {
    this.tokens = tokens;
    this.problems = problems;
    shapes = new Shapes(tokens, problems);
    types = new TypeNames(world, problems);
    clauses = new ClauseParser(tokens, problems, types, references);
  }

  public Document parse() throws IOException, FaultyScene {
    if (tokens.next() == null) {
      throw problems.refusal(0, "The file is empty. A scene with nothing in it is {}.");
    }
    boolean whole = shapes.isObject("a scene, such as {\"entities\": []}");
    if (whole) {
      Shapes.Keys keys = shapes.keys(SCENE_KEYS);
      for (String key = keys.next(); key != null; key = keys.next()) {
        switch (key) {
          case "prefabs" -> whole &= readPrefabs();
          case "entities" -> whole &= readEntities(entities);
          case "singletons" -> clauses.readSingletons(singletons);
          default -> tokens.skip();
        }
      }
      whole &= !keys.skippedStructure();
    }
    return document(whole);
  }

  /** Reads only the object of prefabs, which begins at the current token. */
  public Document parsePrefabs() throws IOException, FaultyScene {
    return document(readPrefabs());
  }

  /** Reports anything but comments after the scene. */
  public void parseEnd() throws IOException {
    if (tokens.next() != null) {
      problems.add(
          tokens.at(), "The scene ends before this. Remove it, or check the braces above.");
    }
  }

  private Document document(boolean whole) {
    return new Document(prefabs, entities, singletons, packed, types.used(), !whole);
  }

  private boolean readPrefabs() throws IOException, FaultyScene {
    if (!shapes.isObject("an object of prefabs by name")) {
      return false;
    }
    for (String name = tokens.nextKey(); name != null; name = tokens.nextKey()) {
      if (prefabs.containsKey(name)) {
        shapes.rejectRepeat(name);
      } else {
        prefabs.put(name, readEntity("a prefab, such as {\"components\": {}}"));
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
    int at = tokens.at();
    Census.requireRoom(++count, at, problems);
    if (!shapes.isObject(expected)) {
      return new Declaration(at, null, null, 0, 0, 0, List.of(), true);
    }
    Name id = null;
    Name base = null;
    List<Clause> own = new ArrayList<>(4);
    List<Declaration> children = List.of();
    boolean whole = true;
    Shapes.Keys keys = shapes.keys(ENTITY_KEYS);
    for (String key = keys.next(); key != null; key = keys.next()) {
      switch (key) {
        case "id" -> id = shapes.name("an id in quotes");
        case "extends" -> {
          base = readBase();
          whole &= base != null;
        }
        case "components" -> {
          whole &= tokens.is(JsonToken.START_OBJECT);
          clauses.readComponents(own);
        }
        case "disabled" -> clauses.readSwitches(false, own);
        case "enabled" -> clauses.readSwitches(true, own);
        case "relations" -> clauses.readRelations(own);
        default -> {
          children = new ArrayList<>();
          whole &= readEntities(children);
        }
      }
    }
    int firstCell = packed.end();
    long values = pack(own);
    boolean partial = !whole || keys.skippedAny();
    return new Declaration(at, id, base, firstCell, packed.end(), values, children, partial);
  }

  private @Nullable Name readBase() throws IOException {
    Name name = shapes.name("the name of one prefab");
    String known = name == null ? null : baseNames.putIfAbsent(name.text(), name.text());
    return known == null ? name : new Name(known, tokens.at());
  }

  /** {@return the values that they count for} */
  private long pack(List<Clause> own) {
    long values = 0;
    for (Clause clause : own) {
      packed.add(clause);
      values += clause.values();
    }
    return values;
  }
}
