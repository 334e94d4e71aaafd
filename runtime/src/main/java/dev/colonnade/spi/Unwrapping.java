package dev.colonnade.spi;

import dev.colonnade.Entity;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the {@link Entity} that a loop makes for each row from being allocated.
 *
 * <p>HotSpot removes that object only if it inlines every method that is given it, even in a branch
 * that is rarely taken. There it inlines only methods of up to 35 bytes, and on Java 17 only those
 * that have run more than 250 times when the loop is compiled, which is usually just after the
 * first. So each change to an entity is a tiny method that only unwraps its handles, and a schema
 * <em>primes</em> these methods once, by calling them with null handles on a buffer with no sink.
 */
public final class Unwrapping {
  /** How many times priming calls each method. */
  public static final int PRIMING_CALLS = 256;

  /** The bits that stand for a null handle. No handle has a negative index or version. */
  public static final long NULL = 0x8000_0000_8000_0001L;

  private Unwrapping() {}

  /**
   * {@return a handle's bits, or {@link #NULL}} A method that has the bytes to spare does this
   * itself, because Java 25 inlines no call from a method whose profile is still empty.
   *
   * @param entity the handle
   */
  public static long unwrap(@Nullable Entity entity) {
    return entity == null ? NULL : entity.bits();
  }

  /**
   * {@return whether a handle is null} A call of this takes fewer bytes than the comparison.
   *
   * @param entity the handle
   */
  public static boolean isNull(@Nullable Entity entity) {
    return entity == null;
  }

  /**
   * Hands a null handle to {@link ChangeSink#reject}.
   *
   * @param sink the sink, or null while priming
   * @param bits from {@link #unwrap}
   * @param name what the handle is, such as "target"
   * @return whether the handle was null, so that the change must not be made
   */
  public static boolean refusesNull(@Nullable ChangeSink sink, long bits, String name) {
    if (bits == NULL && sink != null) {
      sink.reject(Spi.nullHandle(name));
    }
    return bits == NULL;
  }
}
