package dev.colonnade.bullethell.rules;

import dev.colonnade.Schedule;
import dev.colonnade.bullethell.data.ArenaWorld;
import dev.colonnade.bullethell.data.Controls;

/** The game's world, and the order in which the rules run on it. */
public final class Simulation implements AutoCloseable {
  /** The length of every tick, in seconds. */
  public static final float STEP = 1 / 60f;

  private final ArenaWorld world = ArenaWorld.create();
  private final Schedule schedule;

  /** Starts a game: the player in the middle, and the whole fleet around. */
  public Simulation() {
    Piloting.launch(world);
    for (int station = 0; station < Fleet.STATIONS; station++) {
      Fleet.launch(world, station, 0);
    }
    Collisions collisions = new Collisions();
    schedule =
        Schedule.builder(world)
            .add(
                PilotingSystems.steer(),
                PilotingSystems.recover(),
                PilotingSystems.drainShield(),
                FleetSystems.patrol(),
                HomingSystems.lockOn(),
                HomingSystems.chase(),
                MotionSystems.move(),
                MotionSystems.ride(),
                MotionSystems.age(),
                WeaponsSystems.shoot(),
                WeaponsSystems.nova(),
                GunnerySystems.barrage(),
                GunnerySystems.snipe(),
                EffectsSystems.exhaust(),
                EffectsSystems.expand(),
                FleetSystems.reinforce())
            .fence()
            .add(
                CollisionsSystems.index(collisions),
                CollisionsSystems.sweep(collisions),
                CollisionsSystems.cancelBullets(collisions),
                CollisionsSystems.strikeEnemies(collisions),
                CollisionsSystems.strikePlayer(collisions))
            .build();
  }

  public ArenaWorld world() {
    return world;
  }

  public void tick(Controls controls) {
    world.setControls(controls);
    schedule.tick(STEP);
  }

  @Override
  public void close() {
    schedule.close();
  }
}
