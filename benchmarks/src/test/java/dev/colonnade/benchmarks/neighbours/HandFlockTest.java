package dev.colonnade.benchmarks.neighbours;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.benchmarks.neighbours.HandSky.Velocity;
import dev.colonnade.examples.flocking.Flock;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class HandFlockTest {
  /** The sides add up a bird's neighbours in different orders, so they round differently. */
  @Test
  void bothSidesSteerEveryBirdAlike() throws IOException {
    try (Flock flock = new Flock(3_000, HandSky.WIDTH, HandSky.HEIGHT, 1);
        HandFlock start = new HandFlock(flock.world(), 1);
        HandFlock peer = new HandFlock(flock.world(), 1)) {
      flock.tick();
      peer.tick();
      try (HandFlock ours = new HandFlock(flock.world(), 1)) {
        assertThat(largestDifference(ours, peer)).isLessThan(1e-3);
        assertThat(largestDifference(ours, start)).isGreaterThan(1);
      }
    }
  }

  private static double largestDifference(HandFlock one, HandFlock other) {
    double largest = 0;
    for (Entity bird : new FlierQuery(one.world).entities()) {
      Velocity a = one.world.getVelocity(bird);
      Velocity b = other.world.getVelocity(bird);
      largest = Math.max(largest, Math.hypot(a.x() - b.x(), a.y() - b.y()));
    }
    return largest;
  }
}
