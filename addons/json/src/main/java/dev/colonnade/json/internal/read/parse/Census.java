package dev.colonnade.json.internal.read.parse;

import com.fasterxml.jackson.core.JsonToken;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicWorld;
import dev.colonnade.json.internal.Limits;
import dev.colonnade.json.internal.Wording;
import dev.colonnade.json.internal.read.text.FaultyScene;
import dev.colonnade.json.internal.read.text.Problems;
import dev.colonnade.json.internal.read.text.Tokens;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Counts what a file writes out, keeping next to nothing and leaving mistakes to the parser. */
public final class Census {
  /** So that counting takes little room. The rest is counted once it has been parsed. */
  private static final int MOST_BASES = 10_000;

  /** What the scene's entities write out, or its prefabs. */
  public static final class Tally {
    /** The first token of the array or object; 0 if the file has none. */
    public int at;

    public int entities;
    public long values;

    /** How often each prefab is extended. */
    public final Map<String, Integer> bases = new HashMap<>();
  }

  public final Tally entities = new Tally();
  public final Tally prefabs = new Tally();

  private final DynamicWorld world;
  private final Tokens tokens;
  private final Problems problems;

  public Census(DynamicWorld world, Tokens tokens, Problems problems) {
    this.world = world;
    this.tokens = tokens;
    this.problems = problems;
  }

  public void countFile() throws IOException, FaultyScene {
    tokens.next();
    for (String key = firstKey(); key != null; key = tokens.nextKey()) {
      if (key.equals("prefabs") && prefabs.at == 0) {
        prefabs.at = tokens.at();
        for (String name = firstKey(); name != null; name = tokens.nextKey()) {
          countTree(prefabs);
        }
      } else if (key.equals("entities") && entities.at == 0) {
        entities.at = tokens.at();
        countTrees(entities);
      } else {
        skip();
      }
    }
  }

  /** Refuses the file if the entity that begins at a token is one too many. */
  static void requireRoom(int number, int at, Problems problems) throws IOException, FaultyScene {
    if (number > Limits.ENTITIES) {
      throw problems.refusal(
          at,
          "A scene may write out at most %s entities and prefabs. Split it into several files."
              .formatted(Wording.count(Limits.ENTITIES)));
    }
  }

  private void countTrees(Tally tally) throws IOException, FaultyScene {
    for (boolean more = firstElement(); more; more = tokens.nextElement()) {
      countTree(tally);
    }
  }

  private void countTree(Tally tally) throws IOException, FaultyScene {
    tally.entities++;
    requireRoom(entities.entities + prefabs.entities, tokens.at(), problems);
    for (String key = firstKey(); key != null; key = tokens.nextKey()) {
      switch (key) {
        case "children" -> countTrees(tally);
        case "extends" -> countBase(tally);
        case "components", "relations" -> tally.values += countValues();
        case "disabled", "enabled" -> tally.values += countElements();
        default -> skip();
      }
    }
  }

  private void countBase(Tally tally) throws IOException {
    if (tokens.is(JsonToken.VALUE_STRING) && tally.bases.size() < MOST_BASES) {
      tally.bases.merge(tokens.text(), 1, Integer::sum);
    }
    skip();
  }

  private long countValues() throws IOException {
    long values = 0;
    for (String name = firstKey(); name != null; name = tokens.nextKey()) {
      DynamicType type = world.type(name);
      long each = type == null ? 0 : Clause.valuesOf(type);
      if (tokens.is(JsonToken.START_ARRAY)) {
        values += each * countElements();
      } else {
        values += tokens.is(JsonToken.VALUE_NULL) ? 1 : each;
        skip();
      }
    }
    return values;
  }

  private int countElements() throws IOException {
    int count = 0;
    for (boolean more = firstElement(); more; more = tokens.nextElement()) {
      count++;
      skip();
    }
    return count;
  }

  /** Skips a value, but decodes its strings, since only then does Jackson check their length. */
  private void skip() throws IOException {
    for (int open = tokens.depthChange(); ; open += tokens.depthChange()) {
      if (tokens.is(JsonToken.VALUE_STRING)) {
        tokens.text();
      }
      if (open == 0) {
        return;
      }
      tokens.next();
    }
  }

  /** Enters an object. Anything else is skipped, as if it were an empty one. */
  private @Nullable String firstKey() throws IOException {
    return enters(JsonToken.START_OBJECT) ? tokens.nextKey() : null;
  }

  private boolean firstElement() throws IOException {
    return enters(JsonToken.START_ARRAY) && tokens.nextElement();
  }

  private boolean enters(JsonToken start) throws IOException {
    if (tokens.is(start)) {
      return true;
    }
    if (tokens.parser().hasCurrentToken()) {
      skip();
    }
    return false;
  }
}
