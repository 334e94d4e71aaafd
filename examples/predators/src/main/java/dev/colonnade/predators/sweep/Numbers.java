package dev.colonnade.predators.sweep;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads a list such as {@code 0.1,0.5:2:0.5}. Decimal arithmetic keeps a range's steps exact. */
final class Numbers {
  private static final Pattern DECIMAL = Pattern.compile("-?(\\d{1,19}|\\d{0,19}\\.\\d{1,9})");

  private Numbers() {}

  static List<BigDecimal> parse(String text) {
    Set<BigDecimal> numbers = new LinkedHashSet<>();
    for (String item : text.split(",", -1)) {
      String[] parts = item.split(":", -1);
      if (parts.length > 3) {
        throw new IllegalArgumentException("'" + item + "' is not FROM:TO or FROM:TO:STEP");
      }
      BigDecimal from = decimal(parts[0]);
      BigDecimal to = parts.length > 1 ? decimal(parts[1]) : from;
      BigDecimal step = parts.length > 2 ? decimal(parts[2]) : BigDecimal.ONE;
      if (from.compareTo(to) > 0 || step.signum() <= 0) {
        throw new IllegalArgumentException(
            "the range '" + item + "' must go upwards: write FROM:TO:STEP with a step above 0");
      }
      BigDecimal steps = to.subtract(from).divide(step, 0, RoundingMode.FLOOR);
      if (steps.signum() == 0 && from.compareTo(to) != 0) {
        throw new IllegalArgumentException(
            "the range '" + item + "' is shorter than its step: write FROM:TO:STEP");
      }
      if (steps.compareTo(BigDecimal.valueOf(Plan.MOST_RUNS - numbers.size())) >= 0) {
        throw Plan.tooLarge("'" + item + "' makes too many values");
      }
      for (BigDecimal next = from; next.compareTo(to) <= 0; next = next.add(step)) {
        if (!numbers.add(next.stripTrailingZeros())) {
          throw new IllegalArgumentException(
              "'" + text + "' has " + next.toPlainString() + " twice; give each value once");
        }
      }
    }
    return List.copyOf(numbers);
  }

  private static BigDecimal decimal(String text) {
    if (!DECIMAL.matcher(text).matches()) {
      throw new IllegalArgumentException(
          "'" + text + "' is not a number such as 20 or 0.05, with up to 9 decimals");
    }
    return new BigDecimal(text);
  }
}
