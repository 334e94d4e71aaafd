package dev.colonnade.internal.schedule.time;

import dev.colonnade.Schedule.FixedStep;

/** Saves up frames of any length, and spends them on steps of one length. */
public final class Accumulator implements FixedStep {
  private static final double CATCH_UP_SECONDS = 0.25;
  private static final int LOWEST_DEFAULT_CAP = 8;
  private static final int HIGHEST_DEFAULT_CAP = 250;
  // Floats are rounded: 60 steps of 1 / 60f are a little over a second, which should hold them all.
  private static final double FLOAT_SLACK = 1 + 0x1p-22;

  private final Runnable tick;
  private final Runnable requireTickAllowed;
  private final float step;
  private int maxSteps;
  private double remainder;
  private double dropped;
  // The steps that were left when a tick threw.
  private int owed;

  public Accumulator(float step, Runnable tick, Runnable requireTickAllowed) {
    if (!(step > 0 && step <= Float.MAX_VALUE)) {
      throw new IllegalArgumentException(
          "The step is " + step + ". Pass a finite time above 0, such as 1 / 60f.");
    }
    this.tick = tick;
    this.requireTickAllowed = requireTickAllowed;
    this.step = step;
    long catchUp = Math.round(CATCH_UP_SECONDS / step);
    maxSteps = (int) Math.max(LOWEST_DEFAULT_CAP, Math.min(catchUp, HIGHEST_DEFAULT_CAP));
  }

  @Override
  public int advance(double frameSeconds) {
    requireTickAllowed.run();
    int steps = takeSteps(frameSeconds);
    int left = steps;
    try {
      while (left > 0) {
        left--;
        tick.run();
      }
    } finally {
      owed = left;
    }
    return steps;
  }

  private int takeSteps(double frameSeconds) {
    if (!(frameSeconds >= 0 && frameSeconds <= Double.MAX_VALUE)) {
      throw new IllegalArgumentException(
          "The frame time is " + frameSeconds + ". Pass a finite time that is not negative.");
    }
    double saved = remainder + owed * (double) step + frameSeconds;
    double due = Math.floor(saved / step * FLOAT_SLACK);
    int steps = (int) Math.min(due, maxSteps);
    owed = 0;
    remainder = Math.max(0, saved - due * step);
    if (due > steps) {
      dropped += saved - remainder - steps * (double) step;
    }
    return steps;
  }

  @Override
  public float alpha() {
    return (float) (remainder / step);
  }

  @Override
  public FixedStep maxSteps(int steps) {
    if (steps < 1) {
      throw new IllegalArgumentException(
          "The most steps for a frame is " + steps + ". Pass 1 or more. To pause, do not advance.");
    }
    maxSteps = steps;
    return this;
  }

  @Override
  public double droppedSeconds() {
    return dropped;
  }

  @Override
  public String toString() {
    return "FixedStep[step=" + step + ", maxSteps=" + maxSteps + ", dropped=" + dropped + "]";
  }
}
