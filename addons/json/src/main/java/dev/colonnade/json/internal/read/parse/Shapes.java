package dev.colonnade.json.internal.read.parse;

import com.fasterxml.jackson.core.JsonToken;
import dev.colonnade.json.internal.read.text.Problems;
import dev.colonnade.json.internal.read.text.Tokens;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks that the value at hand has the right shape, and otherwise reports and skips it. */
final class Shapes {
  private final Tokens tokens;
  private final Problems problems;

  Shapes(Tokens tokens, Problems problems) {
    this.tokens = tokens;
    this.problems = problems;
  }

  boolean isObject(String expected) throws IOException {
    return is(JsonToken.START_OBJECT, expected);
  }

  boolean isArray(String expected) throws IOException {
    return is(JsonToken.START_ARRAY, expected);
  }

  @Nullable Name name(String expected) throws IOException {
    return is(JsonToken.VALUE_STRING, expected) ? new Name(tokens.text(), tokens.at()) : null;
  }

  void reject(String expected) throws IOException {
    problems.add(tokens.at(), "Expected " + expected + ", but found " + tokens.describe() + ".");
    tokens.skip();
  }

  /** Rejects the current key, under this name or another, as one that its object already has. */
  void rejectRepeat(String key) throws IOException {
    problems.addRepeat(tokens.keyAt(), key);
    tokens.skip();
  }

  /** {@return a reader for the object that begins here, which may have these keys} */
  Keys keys(List<String> known) {
    return new Keys(known);
  }

  private boolean is(JsonToken token, String expected) throws IOException {
    if (tokens.is(token)) {
      return true;
    }
    reject(expected);
    return false;
  }

  /** The keys of one object of the format's own, each at most once. */
  final class Keys {
    private final List<String> known;
    private int seen;
    private boolean skipped;
    private boolean skippedStructure;

    private Keys(List<String> known) {
      this.known = known;
    }

    /** {@return the next key, or the one that it misspells; or null at the object's end} */
    @Nullable String next() throws IOException {
      for (String key = tokens.nextKey(); key != null; key = tokens.nextKey()) {
        int index = known.indexOf(key);
        if (index < 0) {
          String meant = reportUnknown(key);
          if (meant != null && !has(meant)) {
            return meant;
          }
          tokens.skip();
        } else if ((seen & 1 << index) == 0) {
          seen |= 1 << index;
          return key;
        } else {
          rejectRepeat(key);
        }
        skipped = true;
        skippedStructure |= tokens.depthChange() < 0;
      }
      return null;
    }

    /** {@return whether a value was left unread} */
    boolean skippedAny() {
      return skipped;
    }

    /** {@return whether an object or an array was left unread} */
    boolean skippedStructure() {
      return skippedStructure;
    }

    private boolean has(String key) {
      return (seen & 1 << known.indexOf(key)) != 0;
    }

    private @Nullable String reportUnknown(String key) {
      problems.addUnknown(tokens.keyAt(), "key", key, () -> known);
      return problems.guess(key, known);
    }
  }
}
