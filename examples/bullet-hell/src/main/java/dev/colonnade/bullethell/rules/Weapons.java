package dev.colonnade.bullethell.rules;

import dev.colonnade.ForEach;
import dev.colonnade.bullethell.data.ArenaCommands;
import dev.colonnade.bullethell.data.Body;
import dev.colonnade.bullethell.data.Controls;
import dev.colonnade.bullethell.data.Heading;
import dev.colonnade.bullethell.data.Lifetime;
import dev.colonnade.bullethell.data.Look;
import dev.colonnade.bullethell.data.Pilot;
import dev.colonnade.bullethell.data.PilotRef;
import dev.colonnade.bullethell.data.PlayerFire;
import dev.colonnade.bullethell.data.Position;
import dev.colonnade.bullethell.data.Shot;

/** Fires the player's guns, missiles and nova. */
final class Weapons {
  static final int TICKS_PER_SHOT = 5;
  static final int TICKS_PER_MISSILE = 25;

  private static final float NOVA_REACH = 420;

  private Weapons() {}

  @ForEach(with = Pilot.class)
  static void shoot(Position ship, Heading heading, ArenaCommands commands) {
    float aim = heading.angle();
    for (int barrel = -1; barrel <= 1; barrel++) {
      Body body =
          Body.flying(
              ship.moved(aim + barrel * 0.7f, 16), aim + barrel * 0.035f, 900, Look.SHOT, 44);
      commands.spawn(new PlayerFire(body, Lifetime.of(50), new Shot(4)));
    }
  }

  @ForEach(with = Pilot.class)
  static void launchMissiles(Position ship, Heading heading, ArenaCommands commands) {
    for (int side = -1; side <= 1; side += 2) {
      Body body = Body.flying(ship, heading.angle() + side * 1.7f, Homing.SPEED, Look.MISSILE, 36);
      commands.addMissile(commands.spawn(new PlayerFire(body, Lifetime.of(150), new Shot(12))));
    }
  }

  @ForEach
  static void nova(Position ship, PilotRef pilot, Controls controls, ArenaCommands commands) {
    if (controls.nova() && pilot.novaCharge() == Pilot.FULL_CHARGE) {
      pilot.novaCharge(0);
      Effects.shockwave(commands, ship, NOVA_REACH);
    }
  }
}
