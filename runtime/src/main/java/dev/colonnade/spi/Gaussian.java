package dev.colonnade.spi;

/**
 * Makes a draw normally distributed, by Marsaglia and Tsang's ziggurat: layers of equal area cover
 * the bell, and a point in one of them nearly always lies under it. It uses only operations that
 * IEEE 754 rounds exactly, so all platforms agree.
 */
final class Gaussian {
  private static final int LAYERS = 256;
  // For that many layers under exp(-x * x / 2): where the tail starts, the bell's height there, and
  // the area of each. The lowest layer's includes the tail.
  private static final double TAIL_START = 3.654152885361009;
  private static final double TAIL_HEIGHT = 0.001260285930498598;
  private static final double AREA = 0.004928673233974658;

  private static final double LOG_2 = 0.6931471805599453;
  private static final long FRACTION_BITS = (1L << 52) - 1;
  private static final long BITS_OF_ONE = 1023L << 52;
  private static final int LAST_POWER = 19;

  // By layer, from the lowest: its width, and the height of its floor. Written only here.
  private static final double[] WIDTHS = new double[LAYERS + 1];
  private static final double[] FLOORS = new double[LAYERS + 1];

  static {
    WIDTHS[0] = AREA / TAIL_HEIGHT;
    WIDTHS[1] = TAIL_START;
    FLOORS[1] = TAIL_HEIGHT;
    for (int layer = 2; layer < LAYERS; layer++) {
      FLOORS[layer] = FLOORS[layer - 1] + AREA / WIDTHS[layer - 1];
      WIDTHS[layer] = Math.sqrt(-2 * log(FLOORS[layer]));
    }
    FLOORS[LAYERS] = 1;
  }

  private Gaussian() {}

  static double of(long draw) {
    double x = across(draw);
    return Math.abs(x) < WIDTHS[layer(draw) + 1] ? x : nearTheEdge(draw);
  }

  // Further numbers are made from the draw, so that this takes no other.
  private static double nearTheEdge(long draw) {
    long bits = draw;
    for (long retry = 1; ; retry++) {
      int layer = layer(bits);
      double x = across(bits);
      if (Math.abs(x) < WIDTHS[layer + 1]) {
        return x;
      }
      if (layer == 0) {
        return Math.copySign(inTheTail(bits), x);
      }
      double height = FLOORS[layer] + share(bits, 0) * (FLOORS[layer + 1] - FLOORS[layer]);
      if (log(height) < -0.5 * x * x) {
        return x;
      }
      bits = RandomCursor.combine(draw, retry);
    }
  }

  private static double inTheTail(long bits) {
    for (long retry = 1; ; retry++) {
      double beyond = -log(share(bits, retry)) / TAIL_START;
      if (-2 * log(share(bits, -retry)) > beyond * beyond) {
        return TAIL_START + beyond;
      }
    }
  }

  /** {@return one of many numbers between 0 and 1 that some bits stand for} */
  private static double share(long bits, long which) {
    return (RandomCursor.combine(bits, which) >>> 11 | 1) * 0x1p-53;
  }

  private static int layer(long bits) {
    return (int) bits & (LAYERS - 1);
  }

  /** {@return a place in the layer, on either side of 0} */
  private static double across(long bits) {
    return (bits >> 11) * 0x1p-52 * WIDTHS[layer(bits)];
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
