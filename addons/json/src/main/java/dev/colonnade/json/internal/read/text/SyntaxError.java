package dev.colonnade.json.internal.read.text;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.colonnade.json.internal.Limits;
import dev.colonnade.json.internal.Wording;
import java.io.IOException;
import java.util.regex.Pattern;

/**
 * What stopped Jackson's parser, in words for someone who edits the file and not the program.
 *
 * @param after the last token that it gave
 */
public record SyntaxError(int after, JsonLocation location, String message, boolean isLimit) {
  static final String ENCODING = "This is not UTF-8. Save the file as UTF-8 or UTF-16.";

  // Jackson's list of values has spellings of infinity that are not the format's.
  private static final Pattern VALUES =
      Pattern.compile("(?:a valid value )?\\(JSON String, .*'false'\\)");
  private static final String PLAIN_VALUES =
      "a string in double quotes, a number such as 0.5, an array, an object, true, false or null";

  public static SyntaxError of(IOException cause, Tokens tokens) {
    JsonLocation location = tokens.parser().currentLocation();
    if (cause instanceof StreamConstraintsException) {
      String jacksons = String.valueOf(cause.getMessage());
      JsonLocation start =
          jacksons.startsWith("String") ? tokens.parser().currentTokenLocation() : location;
      return new SyntaxError(tokens.at(), start, limit(jacksons), true);
    }
    if (cause instanceof JsonProcessingException json) {
      JsonLocation exact = json.getLocation() == null ? location : json.getLocation();
      return new SyntaxError(tokens.at(), exact, reword(json.getOriginalMessage()), false);
    }
    return new SyntaxError(tokens.at(), location, ENCODING, false);
  }

  boolean isEncoding() {
    return message.equals(ENCODING);
  }

  private static String reword(String jacksons) {
    if (jacksons.startsWith("Invalid UTF-8")) {
      return ENCODING;
    }
    return "This is not JSON. "
        + Wording.jacksons(VALUES.matcher(jacksons).replaceAll(PLAIN_VALUES));
  }

  private static String limit(String jacksons) {
    if (jacksons.contains("nesting depth")) {
      return "Objects and arrays may nest "
          + Limits.NESTING
          + " deep. For a deeper hierarchy, give each child a \"ChildOf\" relation.";
    }
    return "This is too long. A string may have %s characters, a key %s and a number %s."
        .formatted(
            Wording.count(Limits.STRING_LENGTH),
            Wording.count(Limits.KEY_LENGTH),
            Wording.count(Limits.NUMBER_LENGTH));
  }
}
