package dev.colonnade.spi;

/**
 * The inverse of the normal distribution, by Peter Acklam's approximation, whose relative error is
 * about 1e-9. It uses only operations that IEEE 754 rounds exactly, so all platforms agree.
 */
final class Gaussian {
  private static final double TAIL = 0.02425;
  private static final double LOG_2 = 0.6931471805599453;
  private static final long FRACTION_BITS = (1L << 52) - 1;
  private static final long BITS_OF_ONE = 1023L << 52;
  private static final int LAST_POWER = 19;

  private Gaussian() {}

  /** {@return the number that a share of all draws lies below} The share is between 0 and 1. */
  static double quantile(double share) {
    double x = share - 0.5;
    if (Math.abs(x) > 0.5 - TAIL) {
      return Math.copySign(tail(0.5 - Math.abs(x)), x);
    }
    double y = x * x;
    double top = -39.69683028665376 * y + 220.9460984245205;
    top = (top * y - 275.9285104469687) * y + 138.357751867269;
    top = (top * y - 30.66479806614716) * y + 2.506628277459239;
    double bottom = -54.47609879822406 * y + 161.5858368580409;
    bottom = (bottom * y - 155.6989798598866) * y + 66.80131188771972;
    bottom = (bottom * y - 13.28068155288572) * y + 1;
    return x * top / bottom;
  }

  private static double tail(double share) {
    double y = Math.sqrt(-2 * log(share));
    double top = -0.007784894002430293 * y - 0.3223964580411365;
    top = (top * y - 2.400758277161838) * y - 2.549732539343734;
    top = (top * y + 4.374664141464968) * y + 2.938163982698783;
    double bottom = 0.007784695709041462 * y + 0.3224671290700398;
    bottom = ((bottom * y + 2.445134137142996) * y + 3.754408661907416) * y + 1;
    return top / bottom;
  }

  // Math.log may differ between machines, and StrictMath.log is a slow native call on Java 17.
  private static double log(double value) {
    long bits = Double.doubleToRawLongBits(value);
    double fraction = Double.longBitsToDouble((bits & FRACTION_BITS) | BITS_OF_ONE);
    double ratio = (fraction - 1) / (fraction + 1);
    double series = 0;
    for (int power = LAST_POWER; power > 0; power -= 2) {
      series = series * (ratio * ratio) + 2.0 / power;
    }
    return Math.getExponent(value) * LOG_2 + ratio * series;
  }
}
