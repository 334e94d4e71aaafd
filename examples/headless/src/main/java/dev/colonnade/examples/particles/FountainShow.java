package dev.colonnade.examples.particles;

import dev.colonnade.Schedule;
import dev.colonnade.World;
import dev.colonnade.examples.particles.Show.Cinder;
import dev.colonnade.examples.particles.Show.Droplet;
import dev.colonnade.examples.particles.Show.Emitter;
import dev.colonnade.examples.particles.Show.Flame;
import dev.colonnade.examples.particles.Show.Fountain;
import dev.colonnade.examples.particles.Show.Position;
import dev.colonnade.examples.picture.Exposure;

/** The particle world and the schedule that runs it. */
public final class FountainShow implements AutoCloseable {
  private static final int PAIRS = 6;

  final ShowWorld world = ShowWorld.create();
  private final FlameQuery flames = new FlameQuery(world);
  private final Schedule schedule;

  /** Sets up twelve fountains that share the given rate. A particle lives about 216 ticks. */
  public FountainShow(int spawnsPerTick, int workers) {
    for (int pair = 0; pair < PAIRS; pair++) {
      for (int side = -1; side <= 1; side += 2) {
        Position nozzle = new Position(Fire.RING_X + side * (130 + 62 * pair), 0);
        float angle = -side * (0.36f + 0.012f * pair);
        Emitter emitter = new Emitter(angle, 262 + 33 * pair, spawnsPerTick / (2 * PAIRS));
        world.spawn(new Fountain(nozzle, emitter));
      }
    }
    schedule =
        Schedule.builder(world)
            .add(
                LifecycleSystems.emit(),
                MotionSystems.fall(),
                FireSystems.rise(),
                MotionSystems.move(),
                FireSystems.ignite(),
                FireSystems.burn(),
                LifecycleSystems.expire())
            .workers(workers)
            .build();
  }

  public World world() {
    return world;
  }

  public Schedule schedule() {
    return schedule;
  }

  public void tick() {
    schedule.tick(1 / 60f);
  }

  public int entityCount() {
    return world.entityCount();
  }

  public int burningCount() {
    return flames.count();
  }

  public int lastCommandCount() {
    return schedule.commandStats().count();
  }

  public String describeSchedule() {
    return schedule.describe();
  }

  /** Draws droplets in blue, flames from yellow to red as their fuel runs out, and ash in grey. */
  public Exposure photograph() {
    Exposure film = new Exposure();
    for (Droplet droplet : new DropletQuery(world)) {
      Position at = droplet.position();
      float youth = droplet.lifetime().secondsLeft() / 4;
      film.add(at.x(), at.y(), 0.05f - 0.03f * youth, 0.03f + 0.16f * youth, 0.34f);
    }
    for (Flame flame : flames) {
      Position at = flame.position();
      float fuel = flame.burning().fuel();
      film.add(at.x(), at.y(), 0.15f + fuel, 0.015f + 0.4f * fuel * fuel, 0.03f * fuel);
    }
    for (Cinder cinder : new CinderQuery(world)) {
      film.add(cinder.position().x(), cinder.position().y(), 0.05f, 0.02f, 0.018f);
    }
    return film;
  }

  @Override
  public void close() {
    schedule.close();
  }
}
