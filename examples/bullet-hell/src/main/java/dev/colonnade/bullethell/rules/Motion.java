package dev.colonnade.bullethell.rules;

import dev.colonnade.ChildOf;
import dev.colonnade.ChildOfView;
import dev.colonnade.ForEach;
import dev.colonnade.HandleView;
import dev.colonnade.Time;
import dev.colonnade.bullethell.data.ArenaCommands;
import dev.colonnade.bullethell.data.LifetimeRef;
import dev.colonnade.bullethell.data.Mount;
import dev.colonnade.bullethell.data.PositionRef;
import dev.colonnade.bullethell.data.Velocity;
import dev.colonnade.bullethell.data.VelocityRef;
import dev.colonnade.bullethell.data.Warship;
import dev.colonnade.bullethell.data.WarshipQuery;

/** Moves things, and ends those whose time is up. */
final class Motion {
  private Motion() {}

  @ForEach(without = ChildOf.class)
  static void move(PositionRef p, Velocity v, Time time) {
    p.set(p.x() + v.x() * time.delta(), p.y() + v.y() * time.delta());
  }

  /** Keeps a turret on its carrier. It has a velocity only so that the view can smooth it. */
  @ForEach
  static void ride(
      ChildOfView parent,
      Mount mount,
      PositionRef position,
      VelocityRef velocity,
      WarshipQuery ships) {
    Warship ship = ships.get(parent.target());
    if (ship != null) {
      position.set(ship.position().moved(ship.heading().angle() + mount.angle(), mount.distance()));
      velocity.set(ship.velocity());
    }
  }

  @ForEach
  static void age(HandleView self, LifetimeRef lifetime, ArenaCommands commands) {
    lifetime.age(lifetime.age() + 1);
    if (lifetime.age() >= lifetime.span()) {
      commands.destroy(self.get());
    }
  }
}
