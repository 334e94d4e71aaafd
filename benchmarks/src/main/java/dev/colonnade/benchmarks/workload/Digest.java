package dev.colonnade.benchmarks.workload;

/** Hashes entities so that the sum over a world depends on every value and not on row order. */
public final class Digest {
  /** Stands for a field of a component that the entity does not have. */
  public static final int ABSENT = -1_000_000;

  private Digest() {}

  /** Returns the hash of one entity's fields. */
  public static long of(float... fields) {
    long hash = 1;
    for (float field : fields) {
      hash = mix(hash, Float.floatToIntBits(field));
    }
    return hash;
  }

  /** Returns the hash of one entity from the hashes of its parts. */
  public static long ofParts(long... parts) {
    long hash = 1;
    for (long part : parts) {
      hash = mix(hash, part);
    }
    return hash;
  }

  private static long mix(long hash, long value) {
    long product = (hash + value) * 0x9E3779B97F4A7C15L;
    return product ^ product >>> 29;
  }
}
