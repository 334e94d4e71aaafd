package dev.colonnade.internal.util;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Hashing for keys that come in patterns, such as two coordinates packed into a long. */
public final class Hashes {
  private static final long ODD_GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private Hashes() {}

  /** {@return bits that differ for each key, and whose high half depends on all of the key} */
  public static long spread(long key) {
    long mixed = key * ODD_GOLDEN_RATIO;
    return (mixed ^ (mixed >>> 32)) * ODD_GOLDEN_RATIO;
  }

  /** {@return a hash that also covers a value} Strings with one hashCode are easy to come by. */
  public static long with(long hash, @Nullable Object value) {
    if (!(value instanceof String text)) {
      return spread(hash + Objects.hashCode(value));
    }
    long result = hash;
    for (int i = 0; i < text.length(); i++) {
      result = Long.rotateLeft((result ^ text.charAt(i)) * ODD_GOLDEN_RATIO, 29);
    }
    return spread(result);
  }
}
