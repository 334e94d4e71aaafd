package dev.colonnade.json.internal;

import java.util.Locale;
import java.util.regex.Pattern;

/** Puts a file's own text into a message, where it must stay short and on one line. */
public final class Wording {
  private static final int NAME_LENGTH = 60;
  private static final int SENTENCE_LENGTH = 400;
  private static final Pattern SOURCE = Pattern.compile("\\[Source: [^;]*; line: (\\d+)[^\\]]*\\]");
  // The last clause of a message, if it names a setting or a call of Jackson's.
  private static final Pattern ADVICE =
      Pattern.compile("(?s)(?:: enable `| \\([^()]{0,100}(?:Feature|`Coercion|`StreamRead)).*");

  private Wording() {}

  public static String quote(String text) {
    return '"' + shorten(text).replace("\"", "\\\"") + '"';
  }

  public static String shorten(String text) {
    return printable(text, NAME_LENGTH);
  }

  /** {@return another's message, which may repeat the file's text, as a sentence} */
  public static String sentence(String message) {
    String text = printable(message.strip(), SENTENCE_LENGTH);
    if (!text.isEmpty()) {
      text = Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }
    return text.endsWith(".") || text.endsWith("?") ? text : text + ".";
  }

  /** {@return Jackson's message, without what only concerns a programmer who sets up Jackson} */
  public static String jacksons(String message) {
    String placed = SOURCE.matcher(message).replaceAll("line $1");
    return sentence(ADVICE.matcher(placed).replaceAll(""));
  }

  public static String count(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  private static String printable(String text, int most) {
    StringBuilder shown = new StringBuilder();
    int index = 0;
    for (int count = 0; count < most && index < text.length(); count++) {
      int point = text.codePointAt(index);
      index += Character.charCount(point);
      if (isVisible(point)) {
        shown.appendCodePoint(point);
      } else {
        shown.append(String.format(Locale.ROOT, "\\u%04X", point));
      }
    }
    return index < text.length() ? shown + "..." : shown.toString();
  }

  private static boolean isVisible(int point) {
    return switch (Character.getType(point)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          false;
      default -> true;
    };
  }
}
