package dev.colonnade.spi;

import dev.colonnade.KeyedRandom;

/**
 * The generator behind {@link KeyedRandom}. A draw is SplitMix64's finaliser of a sum: the key, a
 * multiple of the entity and a multiple of the draw's number. Replays depend on these numbers, so
 * they must never change.
 */
public final class RandomCursor implements KeyedRandom {
  // The fractions of the golden ratio and of the root of 3. Multiples of each spread evenly, and no
  // small multiple of one is a small multiple of the other.
  private static final long PER_ENTITY = 0x9E3779B97F4A7C15L;
  private static final long PER_DRAW = 0xBB67AE8584CAA73BL;

  // Not final, for the reason given in Cursor.
  private long key;
  private long sum;
  private boolean closed;

  /**
   * Creates a generator that is on no entity.
   *
   * @param key what its numbers are a function of
   */
  public RandomCursor(long key) {
    this.key = key;
    sum = key;
  }

  /**
   * {@return one key that stands for several}
   *
   * @param keys any numbers
   */
  public static long keyOf(long... keys) {
    long key = PER_DRAW;
    for (long each : Spi.given(keys, "keys")) {
      key = combine(key, each);
    }
    return key;
  }

  /**
   * {@return a key that also stands for one more number}
   *
   * @param key a key
   * @param more any number
   */
  public static long combine(long key, long more) {
    return finish(stir(key + PER_DRAW + more * PER_ENTITY));
  }

  /**
   * Goes to an entity's first draw.
   *
   * @param entity the entity
   */
  public void moveTo(long entity) {
    // With the index in the low bits, neighbours follow each other as SplitMix64's own steps do.
    sum = key + (entity << 32 | entity >>> 32) * PER_ENTITY;
  }

  /** Makes further draws throw, because the system's call has finished. */
  public void close() {
    closed = true;
  }

  @Override
  public long nextLong() {
    return finish(nextTopBits());
  }

  @Override
  public long nextLong(long bound) {
    return nextLong(0, bound);
  }

  @Override
  public long nextLong(long origin, long bound) {
    if (origin >= bound) {
      throw noNumbers(origin, bound);
    }
    return origin + below(nextLong(), bound - origin);
  }

  @Override
  public int nextInt() {
    return (int) (nextLong() >>> 32);
  }

  @Override
  public int nextInt(int bound) {
    return nextInt(0, bound);
  }

  @Override
  public int nextInt(int origin, int bound) {
    if (origin >= bound) {
      throw noNumbers(origin, bound);
    }
    return origin + (int) scale(nextLong(), (long) bound - origin);
  }

  @Override
  public float nextFloat() {
    return (int) (nextTopBits() >>> 40) * 0x1p-24f;
  }

  @Override
  public float nextFloat(float bound) {
    return nextFloat(0, bound);
  }

  @Override
  public float nextFloat(float origin, float bound) {
    if (!(origin < bound && origin >= -Float.MAX_VALUE && bound <= Float.MAX_VALUE)) {
      throw noNumbers(origin, bound);
    }
    float share = nextFloat();
    float span = bound - origin;
    float number =
        span <= Float.MAX_VALUE ? origin + share * span : origin * (1 - share) + bound * share;
    // In JavaScript the number has a double's precision, and could round up to the bound later.
    number = Float.intBitsToFloat(Float.floatToRawIntBits(number));
    return number < bound ? number : Math.nextDown(bound);
  }

  @Override
  public double nextDouble() {
    return (nextLong() >>> 11) * 0x1p-53;
  }

  @Override
  public double nextDouble(double bound) {
    return nextDouble(0, bound);
  }

  @Override
  public double nextDouble(double origin, double bound) {
    if (!(origin < bound && origin >= -Double.MAX_VALUE && bound <= Double.MAX_VALUE)) {
      throw noNumbers(origin, bound);
    }
    double share = nextDouble();
    double span = bound - origin;
    double number =
        span <= Double.MAX_VALUE ? origin + share * span : origin * (1 - share) + bound * share;
    return number < bound ? number : Math.nextDown(bound);
  }

  @Override
  public boolean nextBoolean() {
    return nextTopBits() < 0;
  }

  @Override
  public double nextGaussian() {
    return Gaussian.of(nextLong());
  }

  /** {@return a draw whose top 31 bits are final} */
  private long nextTopBits() {
    if (closed) {
      throw usedLate();
    }
    return stir(sum += PER_DRAW);
  }

  // The shifts and factors of these two are David Stafford's "Mix13".
  private static long stir(long bits) {
    long first = (bits ^ bits >>> 30) * 0xBF58476D1CE4E5B9L;
    return (first ^ first >>> 27) * 0x94D049BB133111EBL;
  }

  private static long finish(long stirred) {
    return stirred ^ stirred >>> 31;
  }

  /** {@return bits times a range under 2^32, over 2^64} Any bias is under one part in 2^32. */
  private static long scale(long bits, long range) {
    return high(high(bits) * range + high(low(bits) * range));
  }

  /** {@return a number below any unsigned range, by Lemire's method} A retry takes no new draw. */
  private static long below(long draw, long range) {
    long bits = draw;
    for (long retry = 1; isSurplus(bits * range, range); retry++) {
      bits = combine(draw, retry);
    }
    // The high half of the unsigned product, which Android 26 has no method for.
    long middle = high(bits) * low(range) + high(low(bits) * low(range));
    long carry = low(bits) * high(range) + low(middle);
    return high(bits) * high(range) + high(middle) + high(carry);
  }

  private static long high(long bits) {
    return bits >>> 32;
  }

  private static long low(long bits) {
    return bits & 0xFFFFFFFFL;
  }

  private static boolean isSurplus(long lowHalf, long range) {
    return Long.compareUnsigned(lowHalf, range) < 0
        && Long.compareUnsigned(lowHalf, Long.remainderUnsigned(-range, range)) < 0;
  }

  private static IllegalArgumentException noNumbers(Number origin, Number bound) {
    return new IllegalArgumentException(
        "Cannot draw from "
            + origin
            + " up to "
            + bound
            + ". Pass finite numbers, with a bound above the origin: the bound is never drawn.");
  }

  private static IllegalStateException usedLate() {
    return new IllegalStateException(
        "This KeyedRandom was given to a system whose call has finished. Draw during the call, or"
            + " make one to keep with KeyedRandom.of(random.nextLong()).");
  }
}
