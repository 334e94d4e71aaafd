package dev.colonnade.processor.model;

/** Derives one Java identifier from another, the same way in every locale. */
public final class Identifiers {
  private Identifiers() {}

  /** Turns {@code at} into {@code At}. */
  public static String capitalize(String name) {
    int first = name.codePointAt(0);
    return Character.toString(Character.toUpperCase(first))
        + name.substring(Character.charCount(first));
  }

  /** Turns {@code Health} into {@code health}, and {@code AIState} into {@code aiState}. */
  public static String decapitalize(String name) {
    int[] letters = name.codePoints().toArray();
    for (int i = 0; i < letters.length && Character.isUpperCase(letters[i]); i++) {
      boolean startsNextWord =
          i > 0 && i + 1 < letters.length && Character.isLowerCase(letters[i + 1]);
      if (!startsNextWord) {
        letters[i] = Character.toLowerCase(letters[i]);
      }
    }
    return new String(letters, 0, letters.length);
  }

  /** Names a flattened field: {@code at} and {@code x} give {@code atX}. */
  public static String join(String prefix, String name) {
    return prefix.isEmpty() ? name : prefix + capitalize(name);
  }
}
