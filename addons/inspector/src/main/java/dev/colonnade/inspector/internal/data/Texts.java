package dev.colonnade.inspector.internal.data;

import dev.colonnade.Entity;
import java.lang.reflect.Array;
import java.util.Collection;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes values as text, in which a long keeps every digit. */
public final class Texts {
  private static final int MOST_ELEMENTS = 32;
  private static final int MOST_LEVELS = 2;
  private static final int MOST_QUOTED = 60;

  private Texts() {}

  public static String of(Entity entity) {
    return entity.equals(Entity.NONE)
        ? "none"
        : Integer.toUnsignedString(entity.index())
            + "v"
            + Integer.toUnsignedString(entity.version());
  }

  /** {@return a value's text, which if it is longer than a limit is cut there and marked} */
  public static @Nullable String of(@Nullable Object value, int mostCharacters) {
    if (value == null) {
      return null;
    }
    String text;
    try {
      text = describe(value, MOST_LEVELS);
    } catch (RuntimeException | StackOverflowError failure) {
      text = "(toString threw " + failure.getClass().getName() + ")";
    }
    return cut(text, mostCharacters);
  }

  /** {@return a user's text in quotes, shortened to fit a message} */
  public static String quote(String text) {
    return '"' + cut(text, MOST_QUOTED) + '"';
  }

  /** {@return a text, or its start and a mark} It keeps one more char rather than half an emoji. */
  public static String cut(String text, int mostCharacters) {
    if (text.length() <= mostCharacters) {
      return text;
    }
    int end = text.offsetByCodePoints(mostCharacters - 1, 1);
    return end < text.length() ? text.substring(0, end) + "…" : text;
  }

  /** Shows only the start of a container, whose own text could take a frame's time to make. */
  private static String describe(@Nullable Object value, int levels) {
    if (value instanceof Entity entity) {
      return of(entity);
    } else if (value instanceof Collection<?> elements) {
      return list(elements.stream(), elements.size(), levels);
    } else if (value instanceof Map<?, ?> map) {
      return list(map.entrySet().stream(), map.size(), levels);
    } else if (value instanceof Map.Entry<?, ?> entry) {
      return describe(entry.getKey(), levels) + "=" + describe(entry.getValue(), levels);
    } else if (value != null && value.getClass().isArray()) {
      int length = Array.getLength(value);
      return list(IntStream.range(0, length).mapToObj(i -> Array.get(value, i)), length, levels);
    }
    // Twice, because a toString can itself give null.
    return String.valueOf(String.valueOf(value));
  }

  private static String list(Stream<?> elements, int size, int levels) {
    int shown = levels == 0 ? 0 : MOST_ELEMENTS;
    StringJoiner text = new StringJoiner(", ", "[", "]");
    elements.limit(shown).forEachOrdered(element -> text.add(describe(element, levels - 1)));
    if (size > shown) {
      text.add("… " + size + " in all");
    }
    return text.toString();
  }
}
