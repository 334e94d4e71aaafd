package dev.colonnade.json.internal.reference;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.ObjectCodec;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lends one value of a document to Jackson databind, and refuses a key that it repeats. */
final class ValueParser extends JsonParserDelegate {
  private final ObjectCodec codec;
  private final Deque<Set<String>> keysOfOpenObjects = new ArrayDeque<>();
  private int depth;

  /** The document's own failure, which databind may have wrapped or swallowed. */
  private @Nullable IOException broken;

  ValueParser(JsonParser atItsFirstToken, ObjectCodec codec) throws IOException {
    super(atItsFirstToken);
    atItsFirstToken.finishToken();
    this.codec = codec;
    track(atItsFirstToken.currentToken());
  }

  @Override
  public ObjectCodec getCodec() {
    return codec;
  }

  @Override
  public @Nullable JsonToken nextToken() throws IOException {
    if (depth == 0) {
      return null;
    }
    JsonToken token = advance();
    if (token == JsonToken.FIELD_NAME && !keysOfOpenObjects.element().add(currentName())) {
      throw new Refusal("the key " + Mistakes.quoted(currentName()) + " is given twice");
    }
    return token;
  }

  @Override
  public @Nullable JsonToken nextValue() throws IOException {
    JsonToken token = nextToken();
    return token == JsonToken.FIELD_NAME ? nextToken() : token;
  }

  @Override
  public JsonParser skipChildren() throws IOException {
    if (hasToken(JsonToken.START_OBJECT) || hasToken(JsonToken.START_ARRAY)) {
      skipTo(depth - 1);
    }
    return this;
  }

  /** Moves to the value's last token, or throws if the document is not JSON that far. */
  void skipRest() throws IOException {
    if (broken != null) {
      throw broken;
    }
    skipTo(0);
  }

  private void skipTo(int outerDepth) throws IOException {
    while (depth > outerDepth) {
      advance();
    }
  }

  private @Nullable JsonToken advance() throws IOException {
    try {
      JsonToken token = delegate.nextToken();
      delegate.finishToken();
      track(token);
      return token;
    } catch (IOException e) {
      broken = e;
      throw e;
    }
  }

  private void track(@Nullable JsonToken token) {
    if (token == null) {
      depth = 0;
    } else if (token.isStructStart()) {
      depth++;
    } else if (token.isStructEnd()) {
      depth--;
    }
    if (token == JsonToken.START_OBJECT) {
      keysOfOpenObjects.push(new HashSet<>());
    } else if (token == JsonToken.END_OBJECT) {
      keysOfOpenObjects.pop();
    }
  }
}
