package dev.colonnade.benchmarks.report;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Writes figures with the precision that they have. */
final class Numbers {
  private static final String[] TIME_UNITS = {"ns", "µs", "ms", "s"};

  private Numbers() {}

  /** Returns a number with three significant digits. */
  static String rounded(double value) {
    return String.format(Locale.ROOT, "%,." + decimals(value) + "f", value);
  }

  static String exact(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }

  /** Returns a time in the unit that suits it, with its error unless that is NaN. */
  static String time(double nanos, double error) {
    int unit = 0;
    double scale = 1;
    while (nanos / scale >= 1000 && unit < TIME_UNITS.length - 1) {
      scale *= 1000;
      unit++;
    }
    String spread =
        Double.isNaN(error)
            ? ""
            : String.format(Locale.ROOT, " ± %." + decimals(nanos / scale) + "f", error / scale);
    return rounded(nanos / scale) + spread + " " + TIME_UNITS[unit];
  }

  static String garbage(double perOperation, double perEntity) {
    return String.format(Locale.ROOT, "%,.0f / %,.2f", perOperation, perEntity);
  }

  private static int decimals(double value) {
    BigDecimal rounded = new BigDecimal(value, new MathContext(3));
    return Math.max(0, 3 - rounded.precision() + rounded.scale());
  }
}
