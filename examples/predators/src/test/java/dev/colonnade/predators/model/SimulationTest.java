package dev.colonnade.predators.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.Entity;
import dev.colonnade.predators.model.Pasture.Animal;
import dev.colonnade.predators.model.Pasture.Energy;
import dev.colonnade.predators.model.Pasture.Grass;
import dev.colonnade.predators.model.Pasture.Heading;
import dev.colonnade.predators.model.Pasture.Position;
import dev.colonnade.predators.model.Pasture.Tuft;
import dev.colonnade.predators.sweep.Parameter;
import java.io.IOException;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class SimulationTest {
  private static final Rules DEFAULTS = Parameter.rules(Map.of());
  private static final float ENERGY = 5;
  private static final int CONTESTS = 2500;
  private static final Rules BARREN = new Rules(30, 10, 10, 0, 0, 3);

  @Test
  void byDefaultBothPopulationsRiseAndFallAgainAndAgain() {
    Swings sheep = new Swings();
    Swings wolves = new Swings();
    try (Simulation simulation = Simulation.create(DEFAULTS, 0)) {
      for (int tick = 0; tick < 800; tick++) {
        simulation.tick();
        sheep.add(simulation.census().sheep());
        wolves.add(simulation.census().wolves());
      }
    }
    assertThat(sheep.count).isGreaterThanOrEqualTo(6);
    assertThat(wolves.count).isGreaterThanOrEqualTo(6);
  }

  @Test
  void aSaveGoesOnAsTheOriginalUntilItGetsAnotherSeed() throws IOException {
    try (Simulation original = Simulation.create(DEFAULTS, 7)) {
      checksumAfter(20, original);
      try (Simulation copy = Simulation.load(original.save());
          Simulation branch = Simulation.load(original.save())) {
        branch.branch(DEFAULTS, 8);
        checksumAfter(20, branch);
        assertThat(checksumAfter(20, copy)).isEqualTo(checksumAfter(20, original));
        assertThat(branch.census()).isNotEqualTo(original.census());
      }
    }
  }

  @Test
  void oneOfTwoWolvesEatsASheepAcrossTheEdgeAndNeitherIsFavoured() {
    assertFairContest(
        PastureWorld::addWolf, world -> world.addSheep(world.spawn(animalAt(Pasture.SIZE - 1.5f))));
  }

  @Test
  void oneOfTwoSheepEatsATuftAndNeitherIsFavoured() {
    assertFairContest(
        PastureWorld::addSheep, world -> world.spawn(new Tuft(new Position(1, 5), new Grass(1))));
  }

  @Test
  void theMostGenerousRulesStillBoundThePopulation() {
    try (Simulation simulation = Simulation.create(new Rules(1, 1000, 1000, 1, 0, 0), 0)) {
      checksumAfter(20, simulation);
      assertThat(simulation.census().sheep()).isBetween(Life.CROWD / 2, 2 * Life.CROWD);
    }
  }

  private static void assertFairContest(
      BiConsumer<PastureWorld, Entity> species, Consumer<PastureWorld> food) {
    int firstMeals = 0;
    int secondMeals = 0;
    for (int seed = 0; seed < CONTESTS; seed++) {
      PastureWorld world = PastureWorld.create();
      Entity first = world.spawn(animalAt(0.2f));
      Entity second = world.spawn(animalAt(0.2f));
      species.accept(world, first);
      species.accept(world, second);
      food.accept(world);
      try (Simulation simulation = new Simulation(world)) {
        simulation.branch(BARREN, seed);
        simulation.tick();
      }
      boolean firstAte = world.getEnergy(first).amount() > ENERGY;
      boolean secondAte = world.getEnergy(second).amount() > ENERGY;
      assertThat(firstAte && secondAte).as("both ate, with seed %d", seed).isFalse();
      firstMeals += firstAte ? 1 : 0;
      secondMeals += secondAte ? 1 : 0;
    }
    int meals = firstMeals + secondMeals;
    // Now and then, both sheep wander out of the tuft's reach.
    assertThat(meals).isGreaterThan(CONTESTS * 9 / 10);
    // Four standard deviations of a fair coin, or 46 to 54%. Fewer contests would tell little.
    assertThat((double) firstMeals).isCloseTo(meals / 2.0, within(4 * Math.sqrt(meals) / 2));
  }

  private static Animal animalAt(float x) {
    return new Animal(new Position(x, 5), new Heading(0), new Energy(ENERGY));
  }

  private static long checksumAfter(int ticks, Simulation simulation) {
    for (int tick = 0; tick < ticks; tick++) {
      simulation.tick();
    }
    return simulation.checksum();
  }

  /** Counts the times that a number doubles from a trough or halves from a peak, in turn. */
  private static final class Swings {
    int count;
    private boolean rising = true;
    private int extreme;

    void add(int value) {
      if (rising ? 2 * value < extreme : value > 2 * extreme) {
        rising = !rising;
        count++;
      }
      extreme = rising ? Math.max(extreme, value) : Math.min(extreme, value);
    }
  }
}
