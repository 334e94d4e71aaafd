package dev.colonnade.predators.sweep;

import dev.colonnade.predators.model.Simulation;
import java.io.IOException;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.Map;
import java.util.concurrent.CancellationException;

/** One run of a sweep, numbered from 1. A parameter without a value has its default. */
public record Trial(int number, Map<Parameter, BigDecimal> values, long seed, int ticks)
    implements Serializable {
  /**
   * Continues a saved world. The result depends on the save and this trial alone, so it may be
   * computed anywhere, and again. An interrupt stops it.
   *
   * @throws TrialException if the run fails
   */
  public Result continueFrom(byte[] save) {
    Tally tally = new Tally(this);
    try {
      // @start region=sweep-trial
      try (Simulation simulation = Simulation.load(save)) {
        simulation.branch(Parameter.rules(values), seed);
        for (int tick = 0; tick < ticks; tick++) {
          simulation.tick();
          tally.add(simulation.census());
          stopIfInterrupted();
        }
        return tally.result(simulation.checksum());
      }
      // @end
    } catch (IOException | RuntimeException e) {
      throw new TrialException(this, tally.ticks(), e);
    }
  }

  /** Names the run, with the arguments that repeat it. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder("run " + number + " (");
    values.forEach((name, value) -> text.append(name.label() + "=" + value.toPlainString() + " "));
    return text + "--seeds=" + seed + ")";
  }

  private static void stopIfInterrupted() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("interrupted");
    }
  }
}
