package dev.colonnade.predators.sweep;

import static java.util.stream.Collectors.joining;

import dev.colonnade.predators.model.Rules;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;

/** A field of the model's {@link Rules}, with its default and its bounds. */
public enum Parameter {
  REGROWTH("30", "1", "1000", "ticks for eaten grass to ripen"),
  SHEEP_GAIN("6", "0", "1000", "ticks of life that a tuft gives a sheep"),
  WOLF_GAIN("20", "0", "1000", "ticks of life that a sheep gives a wolf"),
  SHEEP_BIRTHS("0.05", "0", "1", "chance that a sheep gives birth in a tick"),
  WOLF_BIRTHS("0.04", "0", "1", "chance that a wolf gives birth in a tick"),
  REACH("0.6", "0", "5", "how far a wolf can pounce, in tufts");

  private final BigDecimal standard;
  private final BigDecimal least;
  private final BigDecimal most;
  private final String meaning;

  Parameter(String standard, String least, String most, String meaning) {
    this.standard = new BigDecimal(standard);
    this.least = new BigDecimal(least);
    this.most = new BigDecimal(most);
    this.meaning = meaning;
  }

  /** Returns the name that the command line and the CSV file use. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Returns what it means, in a few words. */
  public String meaning() {
    return meaning;
  }

  /** Returns its bounds and its default, for a help text. */
  public String bounds() {
    return least + " to " + most + ", default " + standard;
  }

  /** Returns its value among the given ones, or else its default. */
  public BigDecimal in(Map<Parameter, BigDecimal> values) {
    return values.getOrDefault(this, standard);
  }

  /** Returns the rules with these values, and the defaults for the rest. */
  public static Rules rules(Map<Parameter, BigDecimal> values) {
    return new Rules(
        REGROWTH.in(values).floatValue(),
        SHEEP_GAIN.in(values).floatValue(),
        WOLF_GAIN.in(values).floatValue(),
        SHEEP_BIRTHS.in(values).floatValue(),
        WOLF_BIRTHS.in(values).floatValue(),
        REACH.in(values).floatValue());
  }

  static Parameter labelled(String label) {
    for (Parameter parameter : values()) {
      if (parameter.label().equals(label)) {
        return parameter;
      }
    }
    String labels = Arrays.stream(values()).map(Parameter::label).collect(joining(", "));
    throw new IllegalArgumentException("there is no parameter '" + label + "'; use " + labels);
  }

  void check(BigDecimal value) {
    if (value.compareTo(least) < 0 || value.compareTo(most) > 0) {
      throw new IllegalArgumentException(
          label() + " must be from " + least + " to " + most + ", not " + value.toPlainString());
    }
  }
}
