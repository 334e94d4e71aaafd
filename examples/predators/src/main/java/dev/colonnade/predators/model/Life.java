package dev.colonnade.predators.model;

import static dev.colonnade.predators.model.Pasture.SIZE;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.HandleView;
import dev.colonnade.KeyedRandom;
import dev.colonnade.Run;
import dev.colonnade.predators.model.Pasture.Animal;
import dev.colonnade.predators.model.Pasture.Energy;
import dev.colonnade.predators.model.Pasture.Heading;
import dev.colonnade.predators.model.Pasture.Plant;
import dev.colonnade.predators.model.Pasture.Position;
import dev.colonnade.predators.model.Pasture.Sheep;
import dev.colonnade.predators.model.Pasture.Wolf;

/** Growing, wandering, breeding and starving: what each entity does by itself. */
final class Life {
  /** Births fall to none as a species nears this number, so it never reaches twice as many. */
  static final int CROWD = 2500;

  private static final float SHARPEST_TURN = 0.8f;

  private Life() {}

  @ForEach(parallel = true)
  static void grow(GrassRef grass, RulesView rules) {
    grass.height(Math.min(1, grass.height() + 1 / rules.regrowth()));
  }

  @ForEach(parallel = true)
  static void wander(PositionRef at, HeadingRef heading, EnergyRef energy, KeyedRandom random) {
    heading.radians(heading.radians() + random.nextFloat(-SHARPEST_TURN, SHARPEST_TURN));
    // Math.cos may differ in its last bit from one machine to the next.
    at.set(
        wrap(at.x() + (float) StrictMath.cos(heading.radians())),
        wrap(at.y() + (float) StrictMath.sin(heading.radians())));
    energy.amount(energy.amount() - 1);
  }

  @ForEach(parallel = true)
  static void starve(HandleView self, EnergyView energy, PastureCommands commands) {
    if (energy.amount() <= 0) {
      commands.destroy(self.get());
    }
  }

  @ForEach(with = Sheep.class, parallel = true)
  static void bearLambs(
      PositionView at,
      EnergyRef energy,
      RulesView rules,
      CensusView census,
      KeyedRandom random,
      PastureCommands commands) {
    if (givesBirth(energy, rules.sheepBirths(), census.sheep(), random)) {
      commands.addSheep(bear(at, energy, random, commands));
    }
  }

  @ForEach(with = Wolf.class, parallel = true)
  static void bearCubs(
      PositionView at,
      EnergyRef energy,
      RulesView rules,
      CensusView census,
      KeyedRandom random,
      PastureCommands commands) {
    if (givesBirth(energy, rules.wolfBirths(), census.wolves(), random)) {
      commands.addWolf(bear(at, energy, random, commands));
    }
  }

  @Run
  static void count(GrazerQuery sheep, HunterQuery wolves, PlantQuery plants, CensusRef census) {
    int ripe = 0;
    for (Plant plant : plants) {
      if (plant.grass().height() >= 1) {
        ripe++;
      }
    }
    census.set(sheep.count(), wolves.count(), ripe);
  }

  static Animal animal(Position at, float energy, KeyedRandom random) {
    return new Animal(at, new Heading(random.nextFloat(2 * (float) Math.PI)), new Energy(energy));
  }

  private static boolean givesBirth(EnergyRef energy, float chance, int kin, KeyedRandom random) {
    return energy.amount() > 0 && random.nextFloat() < chance * (1 - (float) kin / CROWD);
  }

  /** The young takes half of its parent's energy. */
  private static Entity bear(
      PositionView at, EnergyRef energy, KeyedRandom random, PastureCommands commands) {
    energy.amount(energy.amount() / 2);
    return commands.spawn(animal(at.get(), energy.amount(), random));
  }

  private static float wrap(float coordinate) {
    return (coordinate + SIZE) % SIZE;
  }
}
