package dev.colonnade.bullethell.rules;

import dev.colonnade.Schedule;
import dev.colonnade.SystemTask;
import dev.colonnade.bullethell.data.ArenaWorld;
import dev.colonnade.bullethell.data.Controls;
import dev.colonnade.json.Scene;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Objects;

/** The game's world, and the order in which the rules run on it. */
public final class Simulation implements AutoCloseable {
  /** The length of every tick, in seconds. */
  public static final float STEP = 1 / 60f;

  private final ArenaWorld world = ArenaWorld.create();
  private final Schedule schedule;

  /** Starts a game with the ships and waves of {@code arena.json}. */
  public Simulation() {
    this(Objects.requireNonNull(Simulation.class.getResource("/arena.json"), "arena.json"));
  }

  Simulation(URL scene) {
    try (InputStream in = scene.openStream()) {
      Scene.read(world, in).spawn(world);
    } catch (IOException e) {
      throw new UncheckedIOException("Could not read " + scene, e);
    }
    Fleet fleet = new Fleet(world);
    schedule =
        Schedule.of(
            world,
            PilotingSystems.steer(),
            PilotingSystems.recover(),
            PilotingSystems.drainShield(),
            FleetSystems.patrol(),
            HomingSystems.chase(),
            MotionSystems.move(),
            MotionSystems.ride(),
            MotionSystems.age(),
            playerFire().when(() -> world.getControls().fire()),
            WeaponsSystems.nova(),
            GunnerySystems.barrage(),
            GunnerySystems.snipe(),
            EffectsSystems.exhaust(),
            EffectsSystems.expand(),
            FleetSystems.reinforce(fleet).when(this::isWaveDue),
            collisions());
  }

  /** An interval is fixed when the schedule is built, but a load or an edit can change this one. */
  private boolean isWaveDue() {
    return world.time().tickCount() % world.getWaves().ticksApart() == 0;
  }

  private static SystemTask playerFire() {
    return SystemTask.group(
        "player fire",
        WeaponsSystems.shoot().every(Weapons.TICKS_PER_SHOT),
        WeaponsSystems.launchMissiles().every(Weapons.TICKS_PER_MISSILE));
  }

  /** The fence lets the grids hold what was fired in this tick, and not what has expired. */
  private static SystemTask collisions() {
    Grids grids = new Grids();
    Collisions collisions = new Collisions(grids);
    return SystemTask.group(
        "collisions",
        SystemTask.fence(),
        GridsSystems.fill(grids),
        HomingSystems.lockOn(new Homing(grids)),
        CollisionsSystems.sweep(collisions),
        CollisionsSystems.cancelBullets(collisions),
        CollisionsSystems.strikeEnemies(collisions),
        CollisionsSystems.strikePlayer(collisions));
  }

  public ArenaWorld world() {
    return world;
  }

  public Schedule schedule() {
    return schedule;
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
