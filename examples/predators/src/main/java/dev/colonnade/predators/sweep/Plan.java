package dev.colonnade.predators.sweep;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Every combination of some parameters' values, with every seed, for so many ticks. */
public record Plan(List<Variation> variations, List<Long> seeds, int ticks) {
  /** The most runs in a sweep, all of whose results are held in memory. */
  public static final int MOST_RUNS = 10_000;

  /** Refuses a parameter that is varied twice, and too many runs. */
  public Plan {
    Set<Parameter> varied = EnumSet.noneOf(Parameter.class);
    BigDecimal runs = BigDecimal.valueOf(seeds.size());
    for (Variation variation : variations) {
      if (!varied.add(variation.parameter())) {
        throw new IllegalArgumentException(
            variation.parameter().label() + " is given twice; list its values once, with commas");
      }
      runs = runs.multiply(BigDecimal.valueOf(variation.values().size()));
    }
    if (runs.compareTo(BigDecimal.valueOf(MOST_RUNS)) > 0) {
      throw tooLarge("that makes " + runs + " runs");
    }
  }

  /** Reads a plan from the words of a command line. */
  public static Plan parse(List<String> variations, String seeds, int ticks) {
    return new Plan(
        variations.stream().map(Variation::parse).toList(),
        Numbers.parse(seeds).stream().map(Plan::seed).toList(),
        ticks);
  }

  /** Returns the runs, with the first parameter changing slowest and the seed fastest. */
  public List<Trial> trials() {
    List<Trial> trials = new ArrayList<>();
    addTrials(0, new EnumMap<>(Parameter.class), trials);
    return trials;
  }

  static IllegalArgumentException tooLarge(String cause) {
    return new IllegalArgumentException(
        cause + ", and a sweep has at most " + MOST_RUNS + " runs; use fewer values or seeds");
  }

  private void addTrials(int depth, Map<Parameter, BigDecimal> chosen, List<Trial> trials) {
    if (depth == variations.size()) {
      for (long seed : seeds) {
        trials.add(new Trial(trials.size() + 1, new EnumMap<>(chosen), seed, ticks));
      }
      return;
    }
    Variation variation = variations.get(depth);
    for (BigDecimal value : variation.values()) {
      chosen.put(variation.parameter(), value);
      addTrials(depth + 1, chosen, trials);
    }
  }

  private static long seed(BigDecimal number) {
    try {
      return number.longValueExact();
    } catch (ArithmeticException e) {
      throw new IllegalArgumentException(
          "a seed must be a whole number of 64 bits, not " + number.toPlainString(), e);
    }
  }
}
