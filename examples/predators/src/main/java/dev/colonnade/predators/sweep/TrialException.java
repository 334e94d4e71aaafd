package dev.colonnade.predators.sweep;

/** Says which run failed, and how far it had come. */
public final class TrialException extends RuntimeException {
  private static final long serialVersionUID = 1;

  TrialException(Trial trial, int ticks, Exception cause) {
    super(trial + " failed after " + ticks + " of " + trial.ticks() + " ticks: " + cause, cause);
  }
}
