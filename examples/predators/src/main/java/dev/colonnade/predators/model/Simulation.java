package dev.colonnade.predators.model;

import static dev.colonnade.predators.model.Pasture.SIZE;

import dev.colonnade.KeyedRandom;
import dev.colonnade.Schedule;
import dev.colonnade.predators.model.Pasture.Animal;
import dev.colonnade.predators.model.Pasture.Grass;
import dev.colonnade.predators.model.Pasture.Position;
import dev.colonnade.predators.model.Pasture.Tuft;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;

/** A pasture and its systems. All state is in the world, so a save goes on as the original does. */
public final class Simulation implements AutoCloseable {
  private static final int FIRST_SHEEP = 200;
  private static final int FIRST_WOLVES = 50;

  private final PastureWorld world;
  private final Schedule schedule;

  Simulation(PastureWorld world) {
    this.world = world;
    Feeding feeding = new Feeding();
    // One worker, since a sweep fills the cores with worlds. For one large world, add workers(n).
    schedule =
        Schedule.builder(world)
            .seed(() -> world.getSeed().value())
            .add(LifeSystems.grow(), LifeSystems.wander())
            .add(FeedingSystems.graze(feeding), FeedingSystems.hunt(feeding))
            .add(LifeSystems.starve(), LifeSystems.bearLambs(), LifeSystems.bearCubs())
            .fence()
            .add(LifeSystems.count())
            .build();
  }

  /** Returns a new pasture, with animals scattered over it. */
  public static Simulation create(Rules rules, long seed) {
    PastureWorld world = PastureWorld.create();
    KeyedRandom random = KeyedRandom.of(seed);
    for (int y = 0; y < SIZE; y++) {
      for (int x = 0; x < SIZE; x++) {
        world.spawn(new Tuft(new Position(x + 0.5f, y + 0.5f), new Grass(random.nextFloat())));
      }
    }
    for (int i = 0; i < FIRST_SHEEP; i++) {
      world.addSheep(world.spawn(stray(random)));
    }
    for (int i = 0; i < FIRST_WOLVES; i++) {
      world.addWolf(world.spawn(stray(random)));
    }
    world.setCensus(FIRST_SHEEP, FIRST_WOLVES, 0);
    Simulation simulation = new Simulation(world);
    simulation.branch(rules, seed);
    return simulation;
  }

  /** Returns the pasture that {@link #save} wrote. */
  public static Simulation load(byte[] save) throws IOException {
    PastureWorld world = PastureWorld.create();
    world.load(new ByteArrayInputStream(save));
    return new Simulation(world);
  }

  /** Sets the rules and the seed of the ticks to come. */
  public void branch(Rules rules, long seed) {
    world.setRules(rules);
    world.setSeed(seed);
  }

  /** Advances by one tick. */
  public void tick() {
    schedule.tick(1);
  }

  /** Returns the populations after the last tick. */
  public Census census() {
    return world.getCensus();
  }

  /** Returns a hash of the whole state. */
  public long checksum() {
    return world.checksum();
  }

  /** Returns the whole state, with the rules and the seed. */
  public byte[] save() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    world.save(bytes);
    return bytes.toByteArray();
  }

  @Override
  public void close() {
    schedule.close();
  }

  private static Animal stray(KeyedRandom random) {
    Position at = new Position(random.nextFloat(SIZE), random.nextFloat(SIZE));
    return Life.animal(at, random.nextFloat(10, 40), random);
  }
}
