package dev.colonnade.meadow;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.HandleView;
import dev.colonnade.KeyedRandom;
import dev.colonnade.Time;
import dev.colonnade.meadow.Meadow.Bee;
import dev.colonnade.meadow.Meadow.Brood;
import dev.colonnade.meadow.Meadow.Comb;
import dev.colonnade.meadow.Meadow.Errand;
import dev.colonnade.meadow.Meadow.Flight;
import dev.colonnade.meadow.Meadow.Kind;
import dev.colonnade.meadow.Meadow.Look;
import dev.colonnade.meadow.Meadow.Position;
import dev.colonnade.meadow.Meadow.Prey;
import dev.colonnade.meadow.Meadow.Sipping;
import dev.colonnade.meadow.Meadow.Weather;
import dev.colonnade.meadow.Meadow.Worker;

/** Flying, growing, hatching and dying. */
final class Life {
  /** What is this near to its goal has arrived. */
  static final float REACH = 5;

  private static final float VEER = 0.4f;

  private Life() {}

  /** All veer to their left, so the ways out and back enclose a leaf. */
  @ForEach(without = Sipping.class, parallel = true)
  static void fly(PositionRef at, Flight flight, Weather weather, Time time, KeyedRandom random) {
    float pull = flight.speed() / Math.max(REACH, at.get().distanceTo(flight.goal()));
    float x = pull * (flight.goal().x() - at.x());
    float y = pull * (flight.goal().y() - at.y());
    at.set(
        at.x() + (x - VEER * y + weather.wind().x() + random.nextFloat(-50, 50)) * time.delta(),
        at.y() + (y + VEER * x + weather.wind().y() + random.nextFloat(-50, 50)) * time.delta());
  }

  @ForEach(parallel = true)
  static void bloom(FlowerRef flower, Weather weather, Time time) {
    flower.nectar(Math.min(1, flower.nectar() + weather.sunshine() * time.delta()));
  }

  @ForEach(parallel = true)
  static void age(HandleView self, BeeRef bee, Brood brood, MeadowCommands commands) {
    bee.age(bee.age() + 1);
    if (bee.age() >= brood.lifeTicks()) {
      commands.destroy(self.get());
    }
  }

  @ForEach(with = Comb.class)
  static void hatch(
      Entity comb,
      Position at,
      HomeQuery homes,
      Brood brood,
      KeyedRandom random,
      MeadowCommands commands) {
    float due = (float) brood.bees() / brood.lifeTicks() / homes.count();
    for (int eggs = (int) (due + random.nextFloat()); eggs > 0; eggs--) {
      spawnBee(commands, comb, at, 0, random);
    }
  }

  /** A wasp with no prey picks a bee that is heavy with nectar. */
  @ForEach
  static void hunt(
      WaspRef wasp,
      Position at,
      FlightRef flight,
      PreyQuery bees,
      KeyedRandom random,
      MeadowCommands commands) {
    Prey prey = bees.get(wasp.prey());
    if (prey == null) {
      float best = 0;
      for (Prey each : bees) {
        float appeal = each.bee().nectar() * random.nextFloat();
        if (appeal > best) {
          best = appeal;
          wasp.prey(each.entity());
        }
      }
    } else if (at.distanceTo(prey.position().point()) < REACH) {
      commands.destroy(prey.entity());
      wasp.set(Entity.NONE, wasp.caught() + 1);
    } else {
      flight.set(prey.position().x(), prey.position().y(), flight.speed());
    }
  }

  static void spawnBee(
      MeadowChanges changes, Entity comb, Position at, int age, KeyedRandom random) {
    Flight flight = new Flight(at.point(), random.nextFloat(70, 130));
    Bee bee = new Bee(Errand.HOMING, 0, age, random.nextLong());
    Entity worker = changes.spawn(new Worker(at, new Look(Kind.BEE), flight, bee, new Sipping()));
    changes.setSippingEnabled(worker, false);
    changes.attach(worker, comb);
  }
}
