package dev.colonnade.bullethell.data;

import dev.colonnade.Schema;

/** Everything that the game's world holds. */
@Schema({
  Hull.class,
  Pilot.class,
  Shield.class,
  Enemy.class,
  Patrol.class,
  Station.class,
  Mount.class,
  Barrage.class,
  Sniper.class,
  EnemyFire.class,
  PlayerFire.class,
  Effect.class,
  Missile.class,
  Shockwave.class,
  Targeting.class,
  Controls.class,
  Progress.class,
  Waves.class
})
public interface Arena {
  /** How far from the centre the player can fly. */
  float RADIUS = 2_000;

  Position CENTRE = new Position(0, 0);
}
