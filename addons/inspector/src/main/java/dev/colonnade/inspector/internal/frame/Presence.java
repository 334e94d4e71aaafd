package dev.colonnade.inspector.internal.frame;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Knows whether a page is open. */
public final class Presence {
  /** A longer frame was probably a breakpoint, during which no page could be heard. */
  private static final long LONGEST_FRAME_NANOS = TimeUnit.SECONDS.toNanos(2);

  private final long patienceNanos;
  private volatile boolean heard;
  private long silence;

  public Presence(Duration patience) {
    patienceNanos = patience.toNanos();
    silence = patienceNanos;
  }

  /** Is for any thread. */
  public void hear() {
    heard = true;
  }

  /** {@return whether a page has been heard lately, now that a frame has passed} */
  public boolean update(long frameNanos) {
    if (heard) {
      heard = false;
      silence = 0;
    } else if (silence < patienceNanos) {
      silence += Math.min(frameNanos, LONGEST_FRAME_NANOS);
    }
    return silence < patienceNanos;
  }
}
