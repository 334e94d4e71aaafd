package dev.colonnade.spatial;

/** How far a grid reaches along x, y or z, and what happens at the ends. */
public final class Axis {
  enum Ends {
    UNBOUNDED,
    BOUNDED,
    WRAPPING
  }

  final Ends ends;
  final float min;
  final float max;

  private Axis(Ends ends, float min, float max) {
    this.ends = ends;
    this.min = min;
    this.max = max;
  }

  /** {@return an axis with no ends} */
  public static Axis unbounded() {
    return new Axis(Ends.UNBOUNDED, Float.NEGATIVE_INFINITY, Float.POSITIVE_INFINITY);
  }

  /**
   * {@return an axis whose cells cover a range} A point outside it is kept in the outermost cell,
   * and is found like any other.
   *
   * @param min where the range starts
   * @param max where it ends, above {@code min}
   */
  public static Axis bounded(float min, float max) {
    return between(Ends.BOUNDED, min, max);
  }

  /**
   * {@return an axis whose ends meet} A coordinate outside the range is wrapped into it, and
   * offsets take the shorter way round.
   *
   * @param min where the range starts
   * @param max where it starts again, above {@code min}
   */
  public static Axis wrapping(float min, float max) {
    return between(Ends.WRAPPING, min, max);
  }

  private static Axis between(Ends ends, float min, float max) {
    if (!(min < max) || !Float.isFinite(max - min)) {
      throw new IllegalArgumentException(
          "An axis cannot run from "
              + min
              + " to "
              + max
              + ". Give a minimum below the maximum and a finite length, or use Axis.unbounded().");
    }
    return new Axis(ends, min, max);
  }
}
