package dev.colonnade.predators.sweep;

import dev.colonnade.predators.model.Census;
import java.io.Serializable;
import java.util.List;

/**
 * What came of a run.
 *
 * @param trial the run
 * @param ticksTogether the ticks at whose end both species were alive
 * @param meanSheep the mean over all ticks
 * @param meanWolves the mean over all ticks
 * @param history censuses at even intervals, ending with the last tick's
 * @param checksum the world's, at the end
 */
public record Result(
    Trial trial,
    int ticksTogether,
    double meanSheep,
    double meanWolves,
    List<Census> history,
    long checksum)
    implements Serializable {
  /** Returns the populations at the end. */
  public Census last() {
    return history.get(history.size() - 1);
  }

  /** Tells whether both species lived to the end. */
  public boolean coexisted() {
    return ticksTogether == trial.ticks();
  }
}
