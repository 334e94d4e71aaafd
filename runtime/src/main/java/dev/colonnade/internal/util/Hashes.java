package dev.colonnade.internal.util;

/** Hashing for keys that come in patterns, such as two coordinates packed into a long. */
public final class Hashes {
  private static final long ODD_GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private Hashes() {}

  /** {@return bits that differ for each key, and whose high half depends on all of the key} */
  public static long spread(long key) {
    long mixed = key * ODD_GOLDEN_RATIO;
    return (mixed ^ (mixed >>> 32)) * ODD_GOLDEN_RATIO;
  }
}
