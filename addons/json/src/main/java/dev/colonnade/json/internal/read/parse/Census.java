package dev.colonnade.json.internal.read.parse;

import com.fasterxml.jackson.core.JsonToken;
import dev.colonnade.json.internal.Limits;
import dev.colonnade.json.internal.Wording;
import dev.colonnade.json.internal.read.text.FaultyScene;
import dev.colonnade.json.internal.read.text.Problems;
import dev.colonnade.json.internal.read.text.Tokens;
import java.io.IOException;

/** Counts the entities and prefabs that a file writes out, and refuses too many. */
public final class Census {
  private final Tokens tokens;
  private final Problems problems;
  private int count;

  public Census(Tokens tokens, Problems problems) {
    this.tokens = tokens;
    this.problems = problems;
  }

  /** Counts a whole file, keeping nothing and leaving its mistakes to the parser. */
  public void countFile() throws IOException, FaultyScene {
    if (tokens.next() != JsonToken.START_OBJECT) {
      return;
    }
    for (String key = tokens.nextKey(); key != null; key = tokens.nextKey()) {
      if (key.equals("prefabs") && tokens.is(JsonToken.START_OBJECT)) {
        while (tokens.nextKey() != null) {
          countTree();
        }
      } else {
        countArray(key.equals("entities"));
      }
    }
  }

  /** Counts the entity that begins at the current token. */
  void countOne() throws IOException, FaultyScene {
    if (++count > Limits.ENTITIES) {
      throw problems.refusal(
          tokens.at(),
          "A scene may write out at most %s entities and prefabs. Split it into several files."
              .formatted(Wording.count(Limits.ENTITIES)));
    }
  }

  private void countArray(boolean ofEntities) throws IOException, FaultyScene {
    if (ofEntities && tokens.is(JsonToken.START_ARRAY)) {
      while (tokens.nextElement()) {
        countTree();
      }
    } else {
      tokens.skip();
    }
  }

  private void countTree() throws IOException, FaultyScene {
    countOne();
    if (!tokens.is(JsonToken.START_OBJECT)) {
      tokens.skip();
      return;
    }
    for (String key = tokens.nextKey(); key != null; key = tokens.nextKey()) {
      countArray(key.equals("children"));
    }
  }
}
