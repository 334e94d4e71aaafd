package dev.colonnade.meadow;

import dev.colonnade.ChildOfView;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.ForEach;
import dev.colonnade.HandleView;
import dev.colonnade.KeyedRandom;
import dev.colonnade.Maybe;
import dev.colonnade.Time;
import dev.colonnade.meadow.Meadow.Blossom;
import dev.colonnade.meadow.Meadow.Errand;
import dev.colonnade.meadow.Meadow.Flight;
import dev.colonnade.meadow.Meadow.Home;
import dev.colonnade.meadow.Meadow.Position;
import dev.colonnade.meadow.Meadow.Sipping;
import dev.colonnade.meadow.Meadow.Vec2;
import dev.colonnade.meadow.Meadow.Visits;
import org.jspecify.annotations.Nullable;

/** A bee's round trip. The page may destroy any flower or comb, so none is taken for granted. */
final class Foraging {
  private static final float SIP = 0.004f;

  private Foraging() {}

  /** Each comb picks a patch that is rich and near. It is slow, so that the chart has a spike. */
  @ForEach
  static void dance(CombRef comb, Position home, BlossomQuery blossoms, KeyedRandom random) {
    float best = 0;
    for (Blossom blossom : blossoms) {
      float distance = home.distanceTo(blossom.position().point());
      float appeal = blossom.flower().nectar() * random.nextFloat() / (300 + distance);
      if (appeal > best) {
        best = appeal;
        comb.patch(blossom.patch().target());
      }
    }
  }

  @ForEach(with = Visits.class, without = Sipping.class)
  static void land(
      HandleView self, BeeRef bee, Position at, Flight flight, MeadowCommands commands) {
    if (at.distanceTo(flight.goal()) < Life.REACH) {
      bee.errand(Errand.GATHERING);
      commands.setSippingEnabled(self.get(), true);
    }
  }

  @ForEach(with = Sipping.class)
  static void sip(
      HandleView self,
      @Maybe @Nullable VisitsView visits,
      BeeRef bee,
      BlossomQuery blossoms,
      KeyedRandom random,
      MeadowCommands commands) {
    Blossom blossom = visits == null ? null : blossoms.get(visits.target());
    if (blossom != null && blossom.flower().nectar() >= SIP && random.nextInt(40) > 0) {
      blossom.flower().nectar(blossom.flower().nectar() - SIP);
      bee.nectar(bee.nectar() + SIP);
    } else {
      commands.setSippingEnabled(self.get(), false);
      if (visits != null) {
        commands.removeVisits(self.get(), visits.target());
      }
    }
  }

  /** Steers for the comb, and there unloads and sets out for a flower of the comb's patch. */
  @ForEach(without = Visits.class)
  static void comeHome(
      HandleView self,
      ChildOfView comb,
      BeeRef bee,
      Position at,
      FlightRef flight,
      HomeQuery homes,
      Time time,
      KeyedRandom random,
      MeadowWorld world) {
    Home home = homes.get(comb.target());
    if (home == null) {
      return;
    }
    Vec2 goal = home.position().point();
    bee.errand(Errand.HOMING);
    if (at.distanceTo(goal) < Life.REACH && random.nextInt(20) == 0) {
      world.emitDelivery(comb.target(), bee.nectar());
      bee.nectar(0);
      Entity flower = anyChild(world, world.getComb(comb.target()).patch(), random);
      if (world.isAlive(flower) && world.hasPosition(flower)) {
        world.addVisits(self.get(), flower, time.tickCount());
        bee.errand(Errand.OUTBOUND);
        goal = world.getPosition(flower).point();
      }
    }
    flight.set(goal.x(), goal.y(), flight.speed());
  }

  private static Entity anyChild(MeadowWorld world, Entity parent, KeyedRandom random) {
    EntityList children = world.isAlive(parent) ? world.childrenOf(parent) : new EntityList();
    return children.isEmpty() ? Entity.NONE : children.get(random.nextInt(children.size()));
  }
}
