package dev.colonnade.bullethell.rules;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Time;
import dev.colonnade.bullethell.data.Ammo;
import dev.colonnade.bullethell.data.ArenaCommands;
import dev.colonnade.bullethell.data.Barrage;
import dev.colonnade.bullethell.data.Bullet;
import dev.colonnade.bullethell.data.EnemyFire;
import dev.colonnade.bullethell.data.HeadingRef;
import dev.colonnade.bullethell.data.Lifetime;
import dev.colonnade.bullethell.data.Player;
import dev.colonnade.bullethell.data.PlayerQuery;
import dev.colonnade.bullethell.data.Position;
import dev.colonnade.bullethell.data.Progress;
import dev.colonnade.bullethell.data.Sniper;
import dev.colonnade.bullethell.data.Velocity;

/** Fires the enemies' turrets. Their bullets get faster with each level. */
final class Gunnery {
  private static final double CIRCLE = 2 * Math.PI;
  private static final int BULLET_TICKS = 600;
  private static final float SNIPER_RANGE = 560;

  /** One turret's fire in one tick. */
  private record Volley(ArenaCommands commands, Position muzzle, Ammo ammo, Progress progress) {
    void fire(double angle, double speed) {
      Velocity velocity = Velocity.toward(angle, speed * (0.92 + 0.08 * progress.level()));
      Lifetime lifetime = Lifetime.of(BULLET_TICKS);
      Bullet bullet = new Bullet(ammo);
      commands.spawn(new EnemyFire(muzzle, velocity, lifetime, bullet));
    }
  }

  private Gunnery() {}

  /** Every pattern comes to about three bullets a tick. */
  @ForEach
  static void barrage(
      Entity turret,
      Barrage barrage,
      Position position,
      HeadingRef heading,
      Progress progress,
      Time time,
      ArenaCommands commands) {
    heading.angle((float) ((heading.angle() + 0.3 * time.delta()) % CIRCLE));
    Volley volley = new Volley(commands, position, barrage.ammo(), progress);
    long beat = beat(turret, time);
    switch (barrage.pattern()) {
      case SPIRAL -> spiral(volley, heading.angle(), beat);
      case FLOWER -> flower(volley, heading.angle(), beat);
      case ARCS -> arcs(volley, heading.angle(), beat);
    }
  }

  @ForEach(with = Sniper.class)
  static void snipe(
      Entity turret,
      Position position,
      HeadingRef heading,
      PlayerQuery players,
      Progress progress,
      Time time,
      ArenaCommands commands) {
    Player player = players.first();
    if (player != null) {
      heading.angle(position.angleTo(player.position()));
      if (beat(turret, time) % 200 == 0 && position.distanceTo(player.position()) < SNIPER_RANGE) {
        Volley volley =
            new Volley(commands, position.moved(heading.angle(), 26), Ammo.RED, progress);
        for (int i = 0; i < 4; i++) {
          volley.fire(heading.angle(), 150 + 12 * i);
        }
      }
    }
  }

  /** Dashed arms: the pauses leave gaps to fly through. */
  private static void spiral(Volley volley, float angle, long beat) {
    if (beat % 3 == 0 && beat % 60 < 42) {
      for (int arm = 0; arm < 12; arm++) {
        volley.fire(angle + arm * CIRCLE / 12, 76);
      }
    }
  }

  private static void flower(Volley volley, float angle, long beat) {
    if (beat % 64 == 0) {
      for (int petal = 0; petal < 8; petal++) {
        for (int i = -11; i <= 11; i++) {
          volley.fire(angle + (petal + i / 30.0) * CIRCLE / 8, 82 - i * i * 0.13);
        }
      }
    }
  }

  private static void arcs(Volley volley, float angle, long beat) {
    if (beat % 44 == 0) {
      for (int arc = 0; arc < 9; arc++) {
        for (int i = 0; i < 14; i++) {
          volley.fire(angle + (arc + i / 26.0) * CIRCLE / 9, 74);
        }
      }
    }
  }

  /** A count of ticks that differs between turrets, so that they don't all fire at once. */
  private static long beat(Entity turret, Time time) {
    return time.tickCount() + 37L * turret.index();
  }
}
