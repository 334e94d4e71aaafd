package dev.colonnade.json.internal.read.parse;

import com.fasterxml.jackson.core.JsonToken;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicType.Kind;
import dev.colonnade.json.internal.Wording;
import dev.colonnade.json.internal.read.parse.Clause.Drop;
import dev.colonnade.json.internal.read.parse.Clause.Edge;
import dev.colonnade.json.internal.read.parse.Clause.Patch;
import dev.colonnade.json.internal.read.parse.Clause.Switch;
import dev.colonnade.json.internal.read.text.Problems;
import dev.colonnade.json.internal.read.text.Tokens;
import dev.colonnade.json.internal.reference.ReferenceFields;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the parts of a scene that name types: components, enable bits, edges and singletons. */
final class ClauseParser {
  private static final List<String> EDGE_KEYS = List.of("target", "value");

  private final Tokens tokens;
  private final Problems problems;
  private final Shapes shapes;
  private final TypeNames types;
  private final PatchParser patches;

  /** The types of the object at hand. No such object holds another. */
  private final List<DynamicType> seen = new ArrayList<>();

  ClauseParser(Tokens tokens, Problems problems, TypeNames types, ReferenceFields references) {
    this.tokens = tokens;
    this.problems = problems;
    this.shapes = new Shapes(tokens, problems);
    this.types = types;
    this.patches = new PatchParser(tokens, problems, references);
  }

  void readComponents(List<Clause> into) throws IOException {
    if (!shapes.isObject("an object of components by name")) {
      return;
    }
    seen.clear();
    for (DynamicType type = nextType(Kind.COMPONENT);
        type != null;
        type = nextType(Kind.COMPONENT)) {
      int at = tokens.keyAt();
      into.add(tokens.is(JsonToken.VALUE_NULL) ? new Drop(type, at) : patches.read(type, at));
    }
  }

  void readSingletons(List<Patch> into) throws IOException {
    if (!shapes.isObject("an object of singletons by name")) {
      return;
    }
    seen.clear();
    for (DynamicType type = nextType(Kind.SINGLETON);
        type != null;
        type = nextType(Kind.SINGLETON)) {
      into.add(patches.read(type, tokens.keyAt()));
    }
  }

  void readSwitches(boolean enabled, List<Clause> into) throws IOException {
    if (!shapes.isArray("an array of components' names")) {
      return;
    }
    while (tokens.nextElement()) {
      Name name = shapes.name("a component's name");
      DynamicType type = name == null ? null : types.find(name.text(), Kind.COMPONENT, name.at());
      if (type != null && type.isEnableable()) {
        into.add(new Switch(type, tokens.at(), enabled));
      } else if (type != null) {
        problems.add(
            tokens.at(),
            Wording.quote(type.name())
                + " cannot be switched on or off. Declare it with @Component(enableable = true).");
      }
    }
  }

  void readRelations(List<Clause> into) throws IOException {
    if (!shapes.isObject("an object of relations by name")) {
      return;
    }
    seen.clear();
    for (DynamicType type = nextType(Kind.RELATION); type != null; type = nextType(Kind.RELATION)) {
      if (tokens.is(JsonToken.VALUE_NULL)) {
        into.add(new Drop(type, tokens.keyAt()));
      } else if (shapes.isArray("an array of edges, such as [{\"target\": \"id\"}]")) {
        while (tokens.nextElement()) {
          readEdge(type, into);
        }
      }
    }
  }

  private void readEdge(DynamicType type, List<Clause> into) throws IOException {
    int at = tokens.at();
    if (!shapes.isObject("an edge, such as {\"target\": \"id\"}")) {
      return;
    }
    boolean hasTarget = false;
    Name target = null;
    Patch value = null;
    Shapes.Keys keys = shapes.keys(EDGE_KEYS);
    for (String key = keys.next(); key != null; key = keys.next()) {
      if (key.equals("target")) {
        hasTarget = true;
        target = shapes.name("an entity's id");
      } else {
        value = patches.read(type, at);
      }
    }
    if (target != null) {
      into.add(
          new Edge(target, value == null ? new Patch(type, at, null, keys.skippedAny()) : value));
    } else if (!hasTarget && !keys.skippedAny()) {
      problems.add(at, "This edge has no \"target\". Give it an entity's id.");
    }
  }

  /**
   * {@return the next key that is a type of this kind and no repeat, or null at the end} A misspelt
   * one is read as the type that was meant, so that the mistakes in it are listed too.
   */
  private @Nullable DynamicType nextType(Kind kind) throws IOException {
    for (String name = tokens.nextKey(); name != null; name = tokens.nextKey()) {
      DynamicType type = types.find(name, kind, tokens.keyAt());
      if (type == null) {
        DynamicType meant = types.guess(name, kind);
        if (meant != null && !seen.contains(meant)) {
          return meant;
        }
        tokens.skip();
      } else if (isFirst(type)) {
        return type;
      }
    }
    return null;
  }

  private boolean isFirst(DynamicType type) throws IOException {
    if (!seen.contains(type)) {
      seen.add(type);
      return true;
    }
    shapes.rejectRepeat(type.name());
    return false;
  }
}
