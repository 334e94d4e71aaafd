package dev.colonnade.json.internal.read.text;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import dev.colonnade.json.internal.Wording;
import java.io.CharConversionException;
import java.io.Closeable;
import java.io.IOException;
import java.util.regex.Pattern;

/** Reads a file again to find where its tokens are. Ask for them in ascending order. */
final class Locator implements Closeable {
  private static final Pattern PLAIN_KEY = Pattern.compile("[\\p{L}\\p{M}\\p{N}_$-]+");

  private final Tokens tokens;

  Locator(Source source) throws IOException, FaultyScene {
    tokens = Tokens.withColumns(source);
  }

  Finding find(int at, String message) throws IOException {
    tokens.moveTo(at);
    return finding(tokens.parser().currentTokenLocation(), message);
  }

  /** Meets the error again, as characters. Malformed UTF-8 alone does not come up twice. */
  Finding find(SyntaxError error) throws IOException {
    SyntaxError found = error;
    try {
      tokens.moveTo(error.after());
      // Only decoding a string shows that it is broken, or too long.
      tokens.text();
      if (!error.isEncoding() || !tokens.parser().hasTextCharacters()) {
        tokens.next();
      }
    } catch (JsonProcessingException | CharConversionException e) {
      found = SyntaxError.of(e, tokens);
    }
    return finding(found.location(), found.message());
  }

  private Finding finding(JsonLocation location, String message) {
    return new Finding(
        Math.max(1, location.getLineNr()), Math.max(1, location.getColumnNr()), path(), message);
  }

  private String path() {
    StringBuilder path = new StringBuilder();
    for (JsonStreamContext level = tokens.parser().getParsingContext();
        level != null;
        level = level.getParent()) {
      if (level.inArray() && level.hasCurrentIndex()) {
        path.insert(0, "[" + level.getCurrentIndex() + "]");
      } else if (level.inObject() && level.hasCurrentName()) {
        path.insert(0, step(level.getCurrentName()));
      }
    }
    return path.indexOf(".") == 0 ? path.substring(1) : path.toString();
  }

  private static String step(String key) {
    return PLAIN_KEY.matcher(key).matches()
        ? "." + Wording.shorten(key)
        : "[" + Wording.quote(key) + "]";
  }

  @Override
  public void close() throws IOException {
    tokens.close();
  }
}
