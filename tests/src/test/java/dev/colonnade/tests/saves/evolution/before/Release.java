package dev.colonnade.tests.saves.evolution.before;

import dev.colonnade.Codec;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.Relation;
import dev.colonnade.SaveWith;
import dev.colonnade.Schema;
import dev.colonnade.Singleton;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** A game's schema as it was first released. */
@Schema({
  Release.Body.class,
  Release.Hp.class,
  Release.Ai.class,
  Release.Mana.class,
  Release.Heading.class,
  Release.Gear.class,
  Release.Stunned.class,
  Release.Color.class,
  Release.Layer.class,
  Release.Weather.class,
  Release.Score.class,
  Release.Likes.class,
  Release.Rides.class
})
public interface Release {
  enum Mood {
    CALM,
    CROSS,
    SULKING
  }

  @Component
  record Body(byte a, short b, char c, int d, int e, float f, byte g) {}

  @Component
  record Hp(int hp, int armour) {}

  @Component
  record Ai(Mood mood) {}

  @Component
  record Mana(int points) {}

  @Component
  record Heading(long degrees, String note) {}

  @Component(enableable = true)
  record Gear(
      Entity owner, boolean worn, Mood aura, float weight, @SaveWith(Runes.class) Integer rune) {}

  @Component(enableable = true)
  record Stunned() {}

  @Component
  record Color(int rgb) {}

  @Component(shared = true)
  record Layer(int depth) {}

  @Component
  record Weather(int wind) {}

  @Singleton
  record Score(int points) {}

  @Relation
  record Likes(short much) {}

  @Relation(exclusive = true)
  record Rides() {}

  final class Runes implements Codec<Integer> {
    @Override
    public void write(Integer rune, DataOutput out) throws IOException {
      out.writeInt(rune);
    }

    @Override
    public Integer read(DataInput in) throws IOException {
      return in.readInt();
    }
  }
}
