package dev.colonnade.json.internal.read.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.colonnade.json.internal.Limits;
import dev.colonnade.json.internal.Wording;
import java.io.CharConversionException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Jackson's parser, with its tokens numbered from 1. */
public final class Tokens implements Closeable {
  private final JsonParser parser;
  private int at;

  private Tokens(JsonFactoryBuilder factory, Source source) throws IOException, FaultyScene {
    InputStream in = source.open();
    try {
      parser = factory.build().createParser(in);
    } catch (CharConversionException unknownEncoding) {
      in.close();
      throw new FaultyScene(new Finding(1, 1, "", SyntaxError.ENCODING));
    }
  }

  /** {@return tokens from the parser that is quickest, and that refuses malformed UTF-8} */
  public static Tokens of(Source source) throws IOException, FaultyScene {
    return new Tokens(dialect(), source);
  }

  /** {@return the same tokens, with columns in characters where {@link #of} counts bytes} */
  static Tokens withColumns(Source source) throws IOException, FaultyScene {
    return new Tokens(dialect().disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES), source);
  }

  // A factory remembers the keys that it has seen, so no two files share one.
  private static JsonFactoryBuilder dialect() {
    return new JsonFactoryBuilder()
        .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
        .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
        .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
        .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
        .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
        .streamReadConstraints(Limits.OF_PARSERS);
  }

  /** {@return the parser, for the current token's value; only this class may advance it} */
  public JsonParser parser() {
    return parser;
  }

  /** {@return the number of the current token} */
  public int at() {
    return at;
  }

  /** {@return the number of the key whose value begins at the current token} */
  public int keyAt() {
    return at - 1;
  }

  public boolean is(JsonToken token) {
    return parser.currentToken() == token;
  }

  public String text() throws IOException {
    return parser.getText();
  }

  /** {@return the next token, or null at the end of the file} */
  public @Nullable JsonToken next() throws IOException {
    JsonToken token = parser.nextToken();
    at++;
    return token;
  }

  /** Moves on to the token of this number. */
  public void moveTo(int token) throws IOException {
    while (at < token) {
      next();
    }
  }

  /** {@return the object's next key, having moved on to its value; or null at the object's end} */
  public @Nullable String nextKey() throws IOException {
    String key = parser.nextFieldName();
    at++;
    if (key != null) {
      next();
    }
    return key;
  }

  /** {@return whether the array has another element, having moved on to it} */
  public boolean nextElement() throws IOException {
    return next() != JsonToken.END_ARRAY;
  }

  /** Moves to the last token of the value that begins here. */
  public void skip() throws IOException {
    int open = depthChange();
    while (open > 0) {
      // Quicker than next() wherever a key comes, and within an object every other token is one.
      if (parser.getParsingContext().inObject()) {
        nextKey();
      } else {
        next();
      }
      open += depthChange();
    }
  }

  /** {@return 1 if the current token opens an object or an array, -1 if it closes one, else 0} */
  public int depthChange() {
    JsonToken token = parser.currentToken();
    return token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
  }

  /** {@return the value that begins here, as a message shows it} */
  public String describe() throws IOException {
    return switch (parser.currentToken()) {
      case START_OBJECT -> "an object";
      case START_ARRAY -> "an array";
      case VALUE_STRING -> Wording.quote(text());
      default -> Wording.shorten(text());
    };
  }

  @Override
  public void close() throws IOException {
    parser.close();
  }
}
