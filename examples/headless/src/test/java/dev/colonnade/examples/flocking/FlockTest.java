package dev.colonnade.examples.flocking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.examples.flocking.Sky.Bird;
import dev.colonnade.examples.flocking.Sky.Flier;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FlockTest {
  private static final int BIRDS = 4_000;

  @Test
  void theWorkerCountDoesNotChangeTheFlight() {
    try (Flock serial = new Flock(BIRDS, 1);
        Flock parallel = new Flock(BIRDS, 3)) {
      long start = serial.checksum();

      fly(serial, 30);
      fly(parallel, 30);

      assertThat(parallel.checksum()).isEqualTo(serial.checksum()).isNotEqualTo(start);
    }
  }

  @Test
  void neighboursComeToFlyTheSameWay() {
    try (Flock flock = new Flock(BIRDS, 2)) {
      assertThat(agreement(flock)).isLessThan(0.1);

      fly(flock, 200);

      assertThat(agreement(flock)).isGreaterThan(0.6);
    }
  }

  private static void fly(Flock flock, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      flock.tick();
    }
  }

  /** The mean cosine between the headings of birds that see each other, found without the grid. */
  private static double agreement(Flock flock) {
    List<Bird> birds = new ArrayList<>();
    for (Flier flier : new FlierQuery(flock.world)) {
      birds.add(new Bird(flier.position(), flier.velocity()));
    }
    double sum = 0;
    int pairs = 0;
    for (int i = 0; i < birds.size(); i++) {
      Bird a = birds.get(i);
      for (Bird b : birds.subList(0, i)) {
        float dx = a.position().x() - b.position().x();
        float dy = a.position().y() - b.position().y();
        if (dx * dx + dy * dy < Flight.SIGHT * Flight.SIGHT) {
          sum += a.velocity().x() * b.velocity().x() + a.velocity().y() * b.velocity().y();
          pairs++;
        }
      }
    }
    return sum / pairs / (Flight.SPEED * Flight.SPEED);
  }
}
