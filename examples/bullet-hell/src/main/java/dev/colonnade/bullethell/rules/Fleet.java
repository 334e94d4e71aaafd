package dev.colonnade.bullethell.rules;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Time;
import dev.colonnade.bullethell.data.Ammo;
import dev.colonnade.bullethell.data.Arena;
import dev.colonnade.bullethell.data.ArenaChanges;
import dev.colonnade.bullethell.data.ArenaCommands;
import dev.colonnade.bullethell.data.Barrage;
import dev.colonnade.bullethell.data.Body;
import dev.colonnade.bullethell.data.Carrier;
import dev.colonnade.bullethell.data.Enemy;
import dev.colonnade.bullethell.data.HeadingRef;
import dev.colonnade.bullethell.data.Hull;
import dev.colonnade.bullethell.data.Look;
import dev.colonnade.bullethell.data.MainTurret;
import dev.colonnade.bullethell.data.Mount;
import dev.colonnade.bullethell.data.Patrol;
import dev.colonnade.bullethell.data.Pattern;
import dev.colonnade.bullethell.data.Pilot;
import dev.colonnade.bullethell.data.Position;
import dev.colonnade.bullethell.data.Sniper;
import dev.colonnade.bullethell.data.VelocityRef;
import dev.colonnade.bullethell.data.Warship;
import dev.colonnade.bullethell.data.WarshipQuery;
import dev.colonnade.bullethell.data.WingTurret;
import java.util.List;

/** Builds the carriers, flies them in two circles, and replaces those that are lost. */
final class Fleet {
  static final int STATIONS = 17;
  static final int TICKS_PER_REINFORCEMENT = 420;

  private static final int INNER_STATIONS = 5;
  private static final float SPEED = 14;
  private static final float SAFE_DISTANCE = 500;
  private static final float[] WING_ANGLES = {0.95f, -0.95f, 2.2f, -2.2f};
  private static final List<Pattern> PATTERNS = List.of(Pattern.values());
  private static final List<Ammo> COLOURS = List.of(Ammo.ROSE, Ammo.AZURE, Ammo.AMBER, Ammo.VIOLET);

  private Fleet() {}

  /** Spawns a carrier with its turrets. This works on the world and on a command buffer. */
  static void launch(ArenaChanges changes, int station, double elapsed) {
    Position at = positionOf(station, elapsed);
    Entity carrier =
        changes.spawn(
            new Carrier(
                Body.resting(at, Look.CARRIER, 280),
                Hull.of(600, 58),
                new Enemy(1_000),
                new Patrol(station)));
    Pattern pattern = PATTERNS.get(station % PATTERNS.size());
    Barrage barrage = new Barrage(pattern, COLOURS.get(station % COLOURS.size()));
    changes.attach(
        changes.spawn(
            new MainTurret(Body.resting(at, Look.MAIN_TURRET, 96), new Mount(0, 0), barrage)),
        carrier);
    for (float angle : WING_ANGLES) {
      WingTurret turret =
          new WingTurret(
              Body.resting(at, Look.WING_TURRET, 68),
              new Mount(angle, 88),
              new Sniper(),
              Hull.of(60, 20),
              new Enemy(150));
      changes.attach(changes.spawn(turret), carrier);
    }
  }

  @ForEach
  static void patrol(
      Patrol patrol, Position position, VelocityRef velocity, HeadingRef heading, Time time) {
    Position next = positionOf(patrol.station(), time.elapsed());
    velocity.set(
        (next.x() - position.x()) / time.delta(), (next.y() - position.y()) / time.delta());
    heading.angle(next.angleTo(positionOf(patrol.station(), time.elapsed() + 1)));
  }

  /** Fills the empty stations, except those that the player is near. */
  @ForEach(with = Pilot.class)
  static void reinforce(Position player, WarshipQuery ships, Time time, ArenaCommands commands) {
    boolean[] kept = new boolean[STATIONS];
    for (Warship ship : ships) {
      kept[ship.patrol().station()] = true;
    }
    for (int station = 0; station < STATIONS; station++) {
      Position at = positionOf(station, time.elapsed());
      if (!kept[station] && at.distanceTo(player) > SAFE_DISTANCE) {
        launch(commands, station, time.elapsed());
        Effects.shockwave(commands, at, 200);
      }
    }
  }

  private static Position positionOf(int station, double elapsed) {
    boolean inner = station < INNER_STATIONS;
    float orbit = inner ? 660 : 1_600;
    double start = 2 * Math.PI * station / (inner ? INNER_STATIONS : STATIONS - INNER_STATIONS);
    return Arena.CENTRE.moved(start + elapsed * (inner ? SPEED : -SPEED) / orbit, orbit);
  }
}
