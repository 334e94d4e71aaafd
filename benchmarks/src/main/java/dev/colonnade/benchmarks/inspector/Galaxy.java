package dev.colonnade.benchmarks.inspector;

import dev.colonnade.Bundle;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.KeyedRandom;
import dev.colonnade.Schema;
import dev.colonnade.Time;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicValue;
import dev.colonnade.dynamic.DynamicWorld;
import java.util.List;

/** A million ships. Ten tags make 1,000 kinds, and having a parent or not makes 2,000 tables. */
@Schema({
  Galaxy.Ship.class,
  Galaxy.Armed.class,
  Galaxy.Cloaked.class,
  Galaxy.Damaged.class,
  Galaxy.Docked.class,
  Galaxy.Elite.class,
  Galaxy.Hostile.class,
  Galaxy.Laden.class,
  Galaxy.Mining.class,
  Galaxy.Scouting.class,
  Galaxy.Towed.class
})
interface Galaxy {
  int SHIPS = 1_000_000;
  int KINDS = 1_000;

  /** The ships of a fleet are of one kind. The first eleven form a tree, three deep. */
  int FLEET = 20;

  enum Faction {
    TRADERS,
    MINERS,
    NAVY,
    PIRATES
  }

  @Component
  record Position(float x, float y) {}

  @Component
  record Orbit(float radiansPerSecond) {}

  @Component
  record Hull(int points, Faction faction) {}

  @Component
  record Name(String text) {}

  @Component
  record Armed() {}

  @Component
  record Cloaked() {}

  @Component
  record Damaged() {}

  @Component
  record Docked() {}

  @Component
  record Elite() {}

  @Component
  record Hostile() {}

  @Component
  record Laden() {}

  @Component
  record Mining() {}

  @Component
  record Scouting() {}

  @Component
  record Towed() {}

  @Bundle
  record Ship(Position position, Orbit orbit, Hull hull, Name name) {}

  final class Orbiting {
    private Orbiting() {}

    @ForEach
    static void circle(PositionRef at, OrbitView orbit, Time time) {
      float turn = orbit.radiansPerSecond() * time.delta();
      at.x(at.x() - turn * at.y());
      at.y(at.y() + turn * at.x());
    }
  }

  static GalaxyWorld populated() {
    GalaxyWorld world = GalaxyWorld.create();
    DynamicWorld door = DynamicWorld.of(world);
    List<DynamicValue> tags =
        door.types().stream()
            .filter(type -> type.kind() == DynamicType.Kind.COMPONENT && type.fields().isEmpty())
            .map(DynamicType::defaults)
            .toList();
    KeyedRandom random = KeyedRandom.of(1);
    Entity[] ships = new Entity[FLEET];
    for (int fleet = 0; fleet < SHIPS / FLEET; fleet++) {
      for (int i = 0; i < FLEET; i++) {
        ships[i] = world.spawn(ship(random));
        for (int tag = 0; tag < tags.size(); tag++) {
          if (((fleet % KINDS) & (1 << tag)) != 0) {
            door.add(ships[i], tags.get(tag));
          }
        }
        if (i >= 1 && i <= 10) {
          world.attach(ships[i], ships[i <= 2 ? 0 : 1 + i % 2]);
        }
      }
      world.sync();
    }
    world.trim();
    return world;
  }

  /** Each faction has an arm of the spiral. */
  private static Ship ship(KeyedRandom random) {
    int arm = random.nextInt(4);
    double radius = random.nextDouble(20, 1000);
    double angle = arm * Math.PI / 2 - radius / 250 + 0.2 * random.nextGaussian();
    return new Ship(
        new Position((float) (radius * Math.cos(angle)), (float) (radius * Math.sin(angle))),
        new Orbit(random.nextFloat(0.05f, 0.051f)),
        new Hull(random.nextInt(100), Faction.values()[arm]),
        new Name("Ship " + Integer.toString(random.nextInt(Integer.MAX_VALUE), 36)));
  }
}
