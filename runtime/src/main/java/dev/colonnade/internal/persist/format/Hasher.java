package dev.colonnade.internal.persist.format;

import java.io.IOException;
import java.nio.ByteBuffer;

/** Computes XXH64, with seed 0, of what is written to it. Every NaN is written alike. */
public final class Hasher extends Encoder {
  // A multiple of the stripe that stays in the first-level cache.
  private static final int CHUNK = 1 << 14;
  private static final int STRIPE = 32;
  private static final long PRIME_1 = 0x9E3779B185EBCA87L;
  private static final long PRIME_2 = 0xC2B2AE3D27D4EB4FL;
  private static final long PRIME_3 = 0x165667B19E3779F9L;
  private static final long PRIME_4 = 0x85EBCA77C2B2AE63L;
  private static final long PRIME_5 = 0x27D4EB2F165667C5L;

  private final long[] lanes = new long[4];
  private long total;
  private long result;

  public Hasher() {
    super(CHUNK, true);
  }

  /** Starts a hash, forgetting whatever an abandoned one left. */
  @SuppressWarnings("ConstantOverflow") // The algorithm's sums wrap around.
  public void start() throws IOException {
    drain();
    lanes[0] = PRIME_1 + PRIME_2;
    lanes[1] = PRIME_2;
    lanes[2] = 0;
    lanes[3] = -PRIME_1;
    total = 0;
  }

  public long finish() throws IOException {
    drain();
    return result;
  }

  @Override
  protected void accept(ByteBuffer bytes, int length) {
    int striped = length - length % STRIPE;
    absorb(bytes, striped);
    total += length;
    if (length < CHUNK) {
      long hash = (total < STRIPE ? PRIME_5 : joinLanes()) + total;
      result = avalanche(absorbTail(hash, bytes, striped, length));
    }
  }

  private void absorb(ByteBuffer bytes, int length) {
    long first = lanes[0];
    long second = lanes[1];
    long third = lanes[2];
    long fourth = lanes[3];
    for (int at = 0; at < length; at += STRIPE) {
      first = round(first, bytes.getLong(at));
      second = round(second, bytes.getLong(at + 8));
      third = round(third, bytes.getLong(at + 16));
      fourth = round(fourth, bytes.getLong(at + 24));
    }
    lanes[0] = first;
    lanes[1] = second;
    lanes[2] = third;
    lanes[3] = fourth;
  }

  private long joinLanes() {
    long hash =
        Long.rotateLeft(lanes[0], 1)
            + Long.rotateLeft(lanes[1], 7)
            + Long.rotateLeft(lanes[2], 12)
            + Long.rotateLeft(lanes[3], 18);
    for (long lane : lanes) {
      hash = (hash ^ round(0, lane)) * PRIME_1 + PRIME_4;
    }
    return hash;
  }

  private static long absorbTail(long start, ByteBuffer bytes, int from, int to) {
    long hash = start;
    int at = from;
    for (; at + Long.BYTES <= to; at += Long.BYTES) {
      hash = Long.rotateLeft(hash ^ round(0, bytes.getLong(at)), 27) * PRIME_1 + PRIME_4;
    }
    for (; at + Integer.BYTES <= to; at += Integer.BYTES) {
      long word = bytes.getInt(at) & 0xFFFFFFFFL;
      hash = Long.rotateLeft(hash ^ (word * PRIME_1), 23) * PRIME_2 + PRIME_3;
    }
    for (; at < to; at++) {
      hash = Long.rotateLeft(hash ^ ((bytes.get(at) & 0xFFL) * PRIME_5), 11) * PRIME_1;
    }
    return hash;
  }

  private static long round(long lane, long word) {
    return Long.rotateLeft(lane + word * PRIME_2, 31) * PRIME_1;
  }

  private static long avalanche(long hash) {
    long mixed = (hash ^ (hash >>> 33)) * PRIME_2;
    mixed = (mixed ^ (mixed >>> 29)) * PRIME_3;
    return mixed ^ (mixed >>> 32);
  }
}
