package dev.colonnade.examples.flocking;

import dev.colonnade.KeyedRandom;
import dev.colonnade.Schedule;
import dev.colonnade.World;
import dev.colonnade.examples.flocking.Sky.Bird;
import dev.colonnade.examples.flocking.Sky.Flier;
import dev.colonnade.examples.flocking.Sky.Position;
import dev.colonnade.examples.flocking.Sky.Velocity;
import dev.colonnade.examples.picture.Exposure;

/** The flocking world and the schedule that runs it. */
public final class Flock implements AutoCloseable {
  private static final int TAIL_PIXELS = 7;

  final SkyWorld world = SkyWorld.create();
  private final Schedule schedule;

  /** Makes a flock in a sky the size of a picture. */
  public Flock(int birds, int workers) {
    this(birds, Exposure.WIDTH, Exposure.HEIGHT, workers);
  }

  /** Scatters birds with random headings, in the same way each time. */
  public Flock(int birds, int width, int height, int workers) {
    KeyedRandom random = KeyedRandom.of(7);
    for (int i = 0; i < birds; i++) {
      double heading = random.nextDouble(2 * Math.PI);
      world.spawn(
          new Bird(
              new Position(random.nextFloat(width), random.nextFloat(height)),
              new Velocity(
                  Flight.SPEED * (float) StrictMath.cos(heading),
                  Flight.SPEED * (float) StrictMath.sin(heading))));
    }
    Flight flight = new Flight(width, height);
    schedule =
        Schedule.builder(world)
            .add(
                FlightSystems.locate(flight),
                FlightSystems.steer(flight),
                FlightSystems.fly(flight))
            .workers(workers)
            .build();
  }

  public void tick() {
    schedule.tick(1 / 60f);
  }

  public World world() {
    return world;
  }

  public long checksum() {
    return world.checksum();
  }

  public String describeSchedule() {
    return schedule.describe();
  }

  /** Draws each bird as a streak whose colour shows its heading. */
  public Exposure photograph() {
    Exposure film = new Exposure();
    for (Flier flier : new FlierQuery(world)) {
      Position head = flier.position();
      float dx = flier.velocity().x() / Flight.SPEED;
      float dy = flier.velocity().y() / Flight.SPEED;
      double hue = Math.atan2(dy, dx);
      for (int back = 0; back < TAIL_PIXELS; back++) {
        float glow = 1.3f / (1 + back * back / 2f);
        film.add(
            head.x() - dx * back,
            head.y() - dy * back,
            glow * channel(hue, 0),
            glow * channel(hue, 1),
            glow * channel(hue, 2));
      }
    }
    return film;
  }

  private static float channel(double hue, int third) {
    return 0.04f + (float) Math.pow(0.5 + 0.5 * Math.cos(hue - third * 2 * Math.PI / 3), 2);
  }

  @Override
  public void close() {
    schedule.close();
  }
}
