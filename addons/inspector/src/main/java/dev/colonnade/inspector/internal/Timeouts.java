package dev.colonnade.inspector.internal;

import java.time.Duration;

/**
 * How long the inspector waits for others.
 *
 * @param serve for the program to take a request
 * @param page for a word from any page, before a pause ends
 * @param stall for a request to make progress, before it is dropped
 */
public record Timeouts(Duration serve, Duration page, Duration stall) {
  public static final Timeouts USUAL =
      new Timeouts(Duration.ofSeconds(3), Duration.ofSeconds(10), Duration.ofSeconds(10));
}
