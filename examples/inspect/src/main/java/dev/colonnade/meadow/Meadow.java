package dev.colonnade.meadow;

import dev.colonnade.Bundle;
import dev.colonnade.ChildOfView;
import dev.colonnade.Component;
import dev.colonnade.Default;
import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.Relation;
import dev.colonnade.Schema;
import dev.colonnade.Singleton;
import dev.colonnade.WorldEvent;

/** All that the world holds. Hives have combs, which have bees; and patches have flowers. */
@Schema({
  Meadow.Landmark.class,
  Meadow.Worker.class,
  Meadow.Comb.class,
  Meadow.Plant.class,
  Meadow.Wasp.class,
  Meadow.Visits.class,
  Meadow.Delivery.class,
  Meadow.Weather.class,
  Meadow.Brood.class,
  Meadow.Census.class
})
interface Meadow {
  enum Kind {
    BEE,
    CLOVER,
    POPPY,
    LAVENDER,
    WASP,
    HIVE
  }

  enum Errand {
    OUTBOUND,
    GATHERING,
    HOMING
  }

  record Vec2(float x, float y) {}

  @Component
  record Position(float x, float y) {
    float distanceTo(Vec2 point) {
      return (float)
          Math.sqrt((point.x() - x) * (point.x() - x) + (point.y() - y) * (point.y() - y));
    }

    Vec2 point() {
      return new Vec2(x, y);
    }
  }

  @Component
  record Look(Kind kind) {}

  @Component
  record Name(String text) {}

  @Component
  record Flight(Vec2 goal, float speed) {}

  @Component
  record Bee(Errand errand, float nectar, int age, long genes) {}

  /** Holds a bee still on its flower. */
  @Component(enableable = true)
  record Sipping() {}

  /** Its bees forage in the patch that won the last dance. */
  @Component
  record Comb(double honey, Entity patch) {}

  @Component
  record Flower(float nectar) {
    public Flower {
      if (!(nectar >= 0 && nectar <= 1)) {
        throw new IllegalArgumentException("nectar must be from 0 to 1");
      }
    }
  }

  @Component
  record Wasp(Entity prey, int caught) {}

  /** From a bee to the flower that it has chosen. */
  @Relation(exclusive = true)
  record Visits(long sinceTick) {}

  @WorldEvent
  record Delivery(Entity comb, float nectar) {}

  /** The sunshine is the nectar that a flower gains in a second. */
  @Singleton
  record Weather(Vec2 wind, float sunshine) {
    public Weather {
      if (!(sunshine >= 0 && sunshine <= 1)) {
        throw new IllegalArgumentException("sunshine must be from 0 to 1");
      }
    }
  }

  /** The combs hatch enough eggs to keep about so many bees alive. */
  @Singleton
  record Brood(int bees, @Default("1800") int lifeTicks) {
    public Brood {
      if (bees < 0 || bees > 1_000_000) {
        throw new IllegalArgumentException("bees must be from 0 to 1,000,000");
      }
      if (lifeTicks < 60) {
        throw new IllegalArgumentException("lifeTicks must be at least 60");
      }
    }
  }

  @Singleton
  record Census(long hatched, long died) {}

  @Bundle
  record Landmark(Name name, Position position, Look look) {}

  @Bundle
  record Plant(Position position, Look look, Flower flower) {}

  @Bundle
  record Worker(Position position, Look look, Flight flight, Bee bee, Sipping sipping) {}

  @Query
  interface Blossom {
    Entity entity();

    ChildOfView patch();

    Position position();

    FlowerRef flower();
  }

  @Query(with = Comb.class)
  interface Home {
    Position position();
  }

  @Query
  interface Prey {
    Entity entity();

    Position position();

    BeeView bee();
  }
}
