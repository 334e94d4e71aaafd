package dev.colonnade.json.internal.read.parse;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.json.internal.Wording;
import dev.colonnade.json.internal.read.text.Problems;
import dev.colonnade.json.internal.read.text.Tokens;
import dev.colonnade.json.internal.reference.ReferenceFields;
import dev.colonnade.json.internal.reference.UnknownName;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads a reference field through databind. That gets a copy of the value's tokens, so wherever it
 * gives up, the rest of the file is still read.
 */
final class ReferenceParser {
  private final Tokens tokens;
  private final Problems problems;
  private final ReferenceFields references;

  ReferenceParser(Tokens tokens, Problems problems, ReferenceFields references) {
    this.tokens = tokens;
    this.problems = problems;
    this.references = references;
  }

  @Nullable Object read(DynamicField field) throws IOException {
    int first = tokens.at();
    long before = problems.count();
    TokenBuffer copy = copyValue();
    if (problems.count() > before) {
      return null;
    }
    Replay replay = replay(copy, first);
    try {
      return references.read(field, replay);
    } catch (UnknownName wrong) {
      int at = findName(wrong.name(), replay(copy, first), replay.at);
      problems.addUnknown(at, wrong.what(), wrong.name(), wrong::known);
    } catch (JsonMappingException wrong) {
      problems.add(replay.at, Wording.jacksons(wrong.getOriginalMessage()));
    }
    return null;
  }

  private Replay replay(TokenBuffer copy, int first) throws IOException {
    Replay replay = new Replay(copy.asParser(tokens.parser()), first - 1);
    replay.nextToken();
    return replay;
  }

  /** Databind reads on to a record's end before it objects to a key, so this looks back for it. */
  private static int findName(String name, Replay replay, int stoppedAt) throws IOException {
    int found = stoppedAt;
    for (; replay.at < stoppedAt; replay.nextToken()) {
      if (replay.hasToken(JsonToken.FIELD_NAME) && name.equals(replay.currentName())) {
        found = replay.at;
      }
    }
    return name.equals(replay.getText()) ? stoppedAt : found;
  }

  private TokenBuffer copyValue() throws IOException {
    TokenBuffer copy = new TokenBuffer(tokens.parser());
    Deque<Set<String>> keys = new ArrayDeque<>();
    int open = tokens.depthChange();
    while (true) {
      checkKeys(keys);
      copy.copyCurrentEvent(tokens.parser());
      if (open == 0) {
        return copy;
      }
      tokens.next();
      open += tokens.depthChange();
    }
  }

  /** Databind would let the later of two equal keys win. */
  private void checkKeys(Deque<Set<String>> keys) throws IOException {
    if (tokens.is(JsonToken.START_OBJECT)) {
      keys.push(new HashSet<>());
    } else if (tokens.is(JsonToken.END_OBJECT)) {
      keys.pop();
    } else if (tokens.is(JsonToken.FIELD_NAME) && !keys.element().add(tokens.text())) {
      problems.addRepeat(tokens.at(), tokens.text());
    }
  }

  /** Gives the copied tokens, and follows their numbers in the file. */
  private static final class Replay extends JsonParserDelegate {
    int at;

    Replay(JsonParser copy, int before) {
      super(copy);
      at = before;
    }

    @Override
    public JsonToken nextToken() throws IOException {
      JsonToken token = delegate.nextToken();
      at += token == null ? 0 : 1;
      return token;
    }

    @Override
    public JsonToken nextValue() throws IOException {
      JsonToken token = nextToken();
      return token == JsonToken.FIELD_NAME ? nextToken() : token;
    }

    @Override
    public JsonParser skipChildren() throws IOException {
      int open = hasCurrentToken() && currentToken().isStructStart() ? 1 : 0;
      while (open > 0) {
        JsonToken token = nextToken();
        open += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
      }
      return this;
    }
  }
}
