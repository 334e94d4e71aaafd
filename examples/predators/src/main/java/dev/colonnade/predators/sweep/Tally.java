package dev.colonnade.predators.sweep;

import dev.colonnade.predators.model.Census;
import java.util.ArrayList;
import java.util.List;

/** Sums up a run tick by tick, in memory that does not grow with its length. */
final class Tally {
  private static final int SAMPLES = 125;

  private final Trial trial;
  private final List<Census> history = new ArrayList<>();
  private int ticks;
  private int ticksTogether;
  private double sheep;
  private double wolves;

  Tally(Trial trial) {
    this.trial = trial;
  }

  void add(Census census) {
    ticks++;
    sheep += census.sheep();
    wolves += census.wolves();
    if (census.sheep() > 0 && census.wolves() > 0) {
      ticksTogether++;
    }
    if (history.size() < (long) ticks * SAMPLES / trial.ticks()) {
      history.add(census);
    }
  }

  int ticks() {
    return ticks;
  }

  Result result(long checksum) {
    return new Result(
        trial, ticksTogether, sheep / ticks, wolves / ticks, List.copyOf(history), checksum);
  }
}
