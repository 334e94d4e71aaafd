package dev.colonnade.json.internal.read.text;

import dev.colonnade.json.internal.Wording;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the right name that is nearest to a wrong one. */
public final class Spelling {
  private static final int MOST_EDITS = 3;
  private static final int LONGEST_NAME = 100;
  private static final int MOST_LISTED = 12;

  /** The steps left, so that many wrong names among many right ones cost a fraction of a second. */
  private long effort = 50_000_000;

  private final int[][] rows = new int[3][LONGEST_NAME + 1];

  /** {@return that a name is unknown, with the nearest right one, or else all of a few} */
  public String unknown(String what, String wrong, Iterable<String> names) {
    return "Unknown " + what + " " + Wording.quote(wrong) + "." + hint(wrong, names);
  }

  private String hint(String wrong, Iterable<String> names) {
    String nearest = nearest(wrong, names);
    if (nearest != null) {
      return " Did you mean " + Wording.quote(nearest) + "?";
    }
    Set<String> choices = new LinkedHashSet<>();
    for (String name : names) {
      choices.add(Wording.quote(name));
      if (choices.size() > MOST_LISTED) {
        return "";
      }
    }
    return choices.isEmpty() ? "" : " The choices are " + String.join(", ", choices) + ".";
  }

  /** {@return the first of the nearest names, or null if none is near} */
  @Nullable String nearest(String wrong, Iterable<String> names) {
    if (wrong.length() > LONGEST_NAME) {
      return null;
    }
    String nearest = null;
    int allowed = Math.min(MOST_EDITS, (wrong.length() + 1) / 3);
    for (String name : names) {
      if (--effort < 0) {
        return null;
      }
      int distance = distance(wrong, name, allowed);
      if (distance <= allowed) {
        nearest = name;
        allowed = distance - 1;
      }
    }
    return nearest;
  }

  /**
   * {@return the letters to insert, delete, replace or swap, whatever their case; or any number
   * above {@code allowed}}
   */
  private int distance(String from, String to, int allowed) {
    if (to.length() > LONGEST_NAME || Math.abs(from.length() - to.length()) > allowed) {
      return allowed + 1;
    }
    for (int j = 0; j <= to.length(); j++) {
      rows[0][j] = j;
    }
    for (int i = 1; i <= from.length(); i++) {
      effort -= to.length();
      if (fillRow(from, i, to) > allowed) {
        return allowed + 1;
      }
    }
    return rows[from.length() % 3][to.length()];
  }

  /** {@return the least distance from the first {@code i} letters to any start of {@code to}} */
  private int fillRow(String from, int i, String to) {
    int[] row = rows[i % 3];
    int[] above = rows[(i + 2) % 3];
    int[] twoAbove = rows[(i + 1) % 3];
    row[0] = i;
    int least = i;
    for (int j = 1; j <= to.length(); j++) {
      int edits = Math.min(above[j], row[j - 1]) + 1;
      edits = Math.min(edits, above[j - 1] + (same(from, i, to, j) ? 0 : 1));
      if (i > 1 && j > 1 && same(from, i, to, j - 1) && same(from, i - 1, to, j)) {
        edits = Math.min(edits, twoAbove[j - 2] + 1);
      }
      row[j] = edits;
      least = Math.min(least, edits);
    }
    return least;
  }

  private static boolean same(String from, int i, String to, int j) {
    return Character.toLowerCase(from.charAt(i - 1)) == Character.toLowerCase(to.charAt(j - 1));
  }
}
