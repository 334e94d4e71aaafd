package dev.colonnade.bullethell.rules;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Time;
import dev.colonnade.bullethell.data.Arena;
import dev.colonnade.bullethell.data.ArenaCommands;
import dev.colonnade.bullethell.data.Controls;
import dev.colonnade.bullethell.data.HeadingRef;
import dev.colonnade.bullethell.data.HullRef;
import dev.colonnade.bullethell.data.Pilot;
import dev.colonnade.bullethell.data.PilotRef;
import dev.colonnade.bullethell.data.PositionRef;
import dev.colonnade.bullethell.data.ShieldRef;
import dev.colonnade.bullethell.data.VelocityRef;

/** Flies the player's ship and keeps it in repair. */
final class Piloting {
  private static final float SPEED = 330;
  private static final float SLOW_SPEED = 130;
  private static final int TICKS_BEFORE_REPAIR = 180;
  private static final int TICKS_PER_REPAIR = 15;

  private Piloting() {}

  @ForEach(with = Pilot.class)
  static void steer(
      PositionRef position, VelocityRef velocity, HeadingRef heading, Controls controls) {
    float x = controls.moveX();
    float y = controls.moveY();
    float scale =
        (controls.slow() ? SLOW_SPEED : SPEED) / (float) Math.sqrt(Math.max(1, x * x + y * y));
    velocity.set(x * scale, y * scale);
    heading.angle(controls.aim());
    if (Arena.CENTRE.distanceTo(position.get()) > Arena.RADIUS) {
      position.set(Arena.CENTRE.moved(Arena.CENTRE.angleTo(position.get()), Arena.RADIUS));
    }
  }

  @ForEach
  static void recover(PilotRef pilot, HullRef hull, Time time) {
    pilot.novaCharge(Math.min(pilot.novaCharge() + 1, Pilot.FULL_CHARGE));
    long calmTicks = time.tickCount() - hull.lastHitTick();
    if (calmTicks > TICKS_BEFORE_REPAIR && calmTicks % TICKS_PER_REPAIR == 0) {
      hull.points(Math.min(hull.points() + 1, hull.maxPoints()));
    }
  }

  @ForEach
  static void drainShield(Entity ship, ShieldRef shield, ArenaCommands commands) {
    shield.ticksLeft(shield.ticksLeft() - 1);
    if (shield.ticksLeft() <= 0) {
      commands.setShieldEnabled(ship, false);
    }
  }
}
