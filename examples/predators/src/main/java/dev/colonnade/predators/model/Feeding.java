package dev.colonnade.predators.model;

import static dev.colonnade.predators.model.Pasture.SIZE;

import dev.colonnade.KeyedRandom;
import dev.colonnade.Run;
import dev.colonnade.predators.model.Pasture.Grazer;
import dev.colonnade.predators.model.Pasture.Hunter;
import dev.colonnade.predators.model.Pasture.Plant;
import dev.colonnade.spatial.Axis;
import dev.colonnade.spatial.Grid2;
import dev.colonnade.spatial.Neighbour;

/**
 * Each animal eats the nearest food that is left. They take turns in an order that is drawn anew in
 * each tick, and a meal changes the world at once, so nothing is eaten twice and nobody is always
 * first.
 */
final class Feeding {
  private static final float GRAZING_REACH = 0.6f;

  /** The most food that an animal considers, which bounds its work in a crowd. */
  private static final int CHOICES = 8;

  /** Refilled before each use, so it carries nothing from tick to tick. */
  private final Grid2 food = new Grid2(2, Axis.wrapping(0, SIZE), Axis.wrapping(0, SIZE));

  @Run
  void graze(
      GrazerQuery flock, PlantQuery plants, Rules rules, KeyedRandom random, PastureWorld world) {
    food.clear();
    for (Plant plant : plants) {
      if (plant.grass().height() >= 1) {
        food.add(plant.entity(), plant.position().x(), plant.position().y());
      }
    }
    food.build();

    for (Grazer sheep : flock.shuffled(random)) {
      PositionView at = sheep.position();
      for (Neighbour tuft : food.nearestWithin(at.x(), at.y(), GRAZING_REACH, CHOICES)) {
        GrassRef grass = world.grassRef(tuft.entity());
        if (grass.height() >= 1) {
          grass.height(0);
          sheep.energy().amount(sheep.energy().amount() + rules.sheepGain());
          break;
        }
      }
    }
  }

  @Run
  void hunt(
      HunterQuery pack, GrazerQuery flock, Rules rules, KeyedRandom random, PastureWorld world) {
    food.clear();
    for (Grazer sheep : flock) {
      food.add(sheep.entity(), sheep.position().x(), sheep.position().y());
    }
    food.build();

    // @start region=predators-hunt
    for (Hunter wolf : pack.shuffled(random)) {
      PositionView at = wolf.position();
      for (Neighbour sheep : food.nearestWithin(at.x(), at.y(), rules.reach(), CHOICES)) {
        if (world.isAlive(sheep.entity())) {
          world.destroy(sheep.entity());
          wolf.energy().amount(wolf.energy().amount() + rules.wolfGain());
          break;
        }
      }
    }
    // @end
  }
}
