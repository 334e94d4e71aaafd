package web;

import static web.Check.*;
import static web.Game.ship;

import dev.colonnade.*;
import dev.colonnade.dynamic.*;
import java.io.*;
import java.util.*;
import web.Game.*;

/** In JavaScript a float has a double's precision until it is stored. The world must not mind. */
final class Rounding {
  private Rounding() {}

  static void check() throws IOException {
    GameWorld world = GameWorld.create();
    Entity ship = world.spawn(ship(1, 1));
    Entity other = world.spawn();
    float third = world.getPosition(ship).x() / 3;
    world.setPosition(ship, third, 0);
    float stored = world.getPosition(ship).x();

    world.addPaint(ship, "red", third);
    world.addPaint(other, "red", stored);
    world.removeVelocity(ship);
    world.add(other, new Position(0, 0));
    world.addHealth(other, 1);
    equal(new PaintedQuery(world).batches().iterator().next().size(), 2);

    List<Position> changes = new ArrayList<>();
    world.onChangePosition((entity, old, value) -> changes.add(value));
    world.setPosition(ship, third, 0);
    Schedule.of(world).tick(third);
    inOrder(changes);

    GameWorld loaded = GameWorld.create();
    loaded.load(Copies.saved(world::save));
    equal(loaded.diff(world), Optional.empty());
    Schedule.of(world).tick(third);
    Schedule.of(loaded).tick(third);
    equal(loaded.checksum(), world.checksum());

    KeyedRandom random = KeyedRandom.of(1);
    for (int draw = 0; draw < 100; draw++) {
      world.setPosition(other, random.nextFloat(0x1p23f, 0x1p23f + 1), 0);
      equal(world.getPosition(other).x(), 0x1p23f);
    }

    DynamicWorld door = DynamicWorld.of(world);
    DynamicType position = door.type("Position");
    equal(position.defaults().with(position.field("x"), third).toRecord(), new Position(stored, 0));
  }
}
