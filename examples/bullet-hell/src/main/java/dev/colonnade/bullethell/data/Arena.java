package dev.colonnade.bullethell.data;

import dev.colonnade.Schema;

/** Everything that the game's world holds. */
@Schema({
  Fighter.class,
  Carrier.class,
  MainTurret.class,
  WingTurret.class,
  EnemyFire.class,
  PlayerFire.class,
  Effect.class,
  Missile.class,
  Shockwave.class,
  Targeting.class,
  Controls.class,
  Progress.class
})
public interface Arena {
  /** How far from the centre the player can fly. */
  float RADIUS = 2_000;

  Position CENTRE = new Position(0, 0);
}
