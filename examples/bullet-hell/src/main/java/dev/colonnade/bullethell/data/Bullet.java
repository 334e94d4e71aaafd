package dev.colonnade.bullethell.data;

import dev.colonnade.Component;

/** An enemy's bullet. It is shared, so every batch holds bullets of one picture. */
@Component(shared = true)
public record Bullet(Ammo ammo) {
  public static final float RADIUS = 4;
}
