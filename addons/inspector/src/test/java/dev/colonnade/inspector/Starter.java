package dev.colonnade.inspector;

import dev.colonnade.inspector.internal.Timeouts;

/** Lets the tests in other packages shorten the time-outs that they wait for. */
public final class Starter {
  private Starter() {}

  public static Inspector start(Inspector.Builder builder, Timeouts timeouts) {
    return builder.start(timeouts);
  }
}
