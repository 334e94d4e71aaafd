package dev.colonnade.bullethell.rules;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.KeyedRandom;
import dev.colonnade.bullethell.data.ArenaChanges;
import dev.colonnade.bullethell.data.ArenaCommands;
import dev.colonnade.bullethell.data.Body;
import dev.colonnade.bullethell.data.Effect;
import dev.colonnade.bullethell.data.Heading;
import dev.colonnade.bullethell.data.Lifetime;
import dev.colonnade.bullethell.data.Look;
import dev.colonnade.bullethell.data.Missile;
import dev.colonnade.bullethell.data.Pilot;
import dev.colonnade.bullethell.data.Position;
import dev.colonnade.bullethell.data.Shockwave;
import dev.colonnade.bullethell.data.SpriteRef;

/** Sparks, trails and rings. They are entities like any other, so they rewind and save too. */
final class Effects {
  /** How much wider than its bright circle the picture of a ring is. */
  private static final float RING_MARGIN = 1.15f;

  /** Play never reaches this, but a power or a radius typed into the inspector can. */
  private static final int MOST_SPARKS = 1_000;

  private Effects() {}

  static void shockwave(ArenaChanges changes, Position centre, float reach) {
    Entity ring = changes.spawn(new Effect(Body.resting(centre, Look.RING, 0), Lifetime.of(30)));
    changes.addShockwave(ring, reach);
  }

  static void explosion(ArenaChanges changes, Position centre, float radius, KeyedRandom random) {
    changes.spawn(new Effect(Body.resting(centre, Look.FLASH, radius * 9), Lifetime.of(35)));
    sparks(changes, centre, Math.round(2 * radius), random);
  }

  static void sparks(ArenaChanges changes, Position from, int wanted, KeyedRandom random) {
    int count = Math.min(wanted, MOST_SPARKS);
    for (int i = 0; i < count; i++) {
      float angle = random.nextFloat((float) (2 * Math.PI));
      Body body = Body.flying(from, angle, 50 + random.nextFloat(120 + 3 * count), Look.SPARK, 26);
      changes.spawn(new Effect(body, Lifetime.of(14 + random.nextInt(14 + count / 3))));
    }
  }

  static float radiusOf(Shockwave wave, Lifetime lifetime) {
    float left = 1 - lifetime.progress();
    return wave.reach() * (1 - left * left);
  }

  @ForEach
  static void expand(Shockwave wave, Lifetime lifetime, SpriteRef sprite) {
    sprite.size(2 * RING_MARGIN * radiusOf(wave, lifetime));
  }

  @ForEach(anyOf = {Missile.class, Pilot.class})
  static void exhaust(Position position, Heading heading, ArenaCommands commands) {
    Body body =
        Body.flying(position.moved(heading.angle(), -16), heading.angle(), -70, Look.TRAIL, 26);
    commands.spawn(new Effect(body, Lifetime.of(28)));
  }
}
