package dev.colonnade;

import dev.colonnade.spi.RandomCursor;

/**
 * Random numbers that are the same on any number of workers, after a rollback and after a load.
 * Declare one as a parameter of a system.
 *
 * <p>Each number is a function of the schedule's {@linkplain Schedule.Builder#seed(long) seed}, the
 * tick count, the task's name, how many systems of that name are listed before it, the entity in a
 * {@link ForEach} system, and how many draws came before it in this call. Every method takes one
 * draw. So there is no state to save, and one entity's draws never disturb another's.
 *
 * <p>The numbers are the same on every JDK and in every release. They are not for secrets. A
 * system's generator is good only during its call, and any is for one thread at a time. A bound
 * that leaves no numbers, or is not finite, throws {@link IllegalArgumentException}.
 */
public interface KeyedRandom {
  /**
   * {@return a generator for hooks and set-up code} Other keys, or the same in another order, give
   * unrelated numbers.
   *
   * @param keys what the numbers are a function of, such as a seed, a tick count and a handle's
   *     bits
   */
  static KeyedRandom of(long... keys) {
    return new RandomCursor(RandomCursor.keyOf(keys));
  }

  /** {@return any {@code int}} */
  int nextInt();

  /**
   * {@return a number from 0 up to a bound}
   *
   * @param bound the end of the range, which is never returned
   */
  int nextInt(int bound);

  /**
   * {@return a number in a range}
   *
   * @param origin the least number
   * @param bound the end of the range, which is never returned
   */
  int nextInt(int origin, int bound);

  /** {@return any {@code long}} */
  long nextLong();

  /**
   * {@return a number from 0 up to a bound}
   *
   * @param bound the end of the range, which is never returned
   */
  long nextLong(long bound);

  /**
   * {@return a number in a range}
   *
   * @param origin the least number
   * @param bound the end of the range, which is never returned
   */
  long nextLong(long origin, long bound);

  /** {@return a number from 0 up to 1, which is never returned} */
  float nextFloat();

  /**
   * {@return a number from 0 up to a bound}
   *
   * @param bound the end of the range, which is never returned
   */
  float nextFloat(float bound);

  /**
   * {@return a number in a range}
   *
   * @param origin the least number
   * @param bound the end of the range, which is never returned
   */
  float nextFloat(float origin, float bound);

  /** {@return a number from 0 up to 1, which is never returned} */
  double nextDouble();

  /**
   * {@return a number from 0 up to a bound}
   *
   * @param bound the end of the range, which is never returned
   */
  double nextDouble(double bound);

  /**
   * {@return a number in a range}
   *
   * @param origin the least number
   * @param bound the end of the range, which is never returned
   */
  double nextDouble(double origin, double bound);

  /** {@return true half of the time} */
  boolean nextBoolean();

  /** {@return a normally distributed number, with mean 0 and standard deviation 1} */
  double nextGaussian();
}
