package dev.colonnade.predators.sweep;

import java.math.BigDecimal;
import java.util.List;

/** The values to try for one parameter. */
public record Variation(Parameter parameter, List<BigDecimal> values) {
  /** Refuses a value that is out of the parameter's bounds. */
  public Variation {
    values.forEach(parameter::check);
  }

  /** Reads text such as {@code reach=0.2:1:0.2}. */
  public static Variation parse(String text) {
    String[] sides = text.split("=", 2);
    if (sides.length < 2) {
      throw new IllegalArgumentException(
          "'" + text + "' is not NAME=VALUES, as in reach=0.2,0.4 or regrowth=10:50:10");
    }
    return new Variation(Parameter.labelled(sides[0]), Numbers.parse(sides[1]));
  }
}
