package dev.colonnade.tests.model.schema;

import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.IndexKey;
import dev.colonnade.Singleton;
import dev.colonnade.Transient;

/** One component for each way of storing data. */
public final class Components {
  private Components() {}

  public enum Mood {
    CALM,
    ANGRY,
    AFRAID
  }

  public record Grain(boolean flag, byte tiny, short small, char letter, long large, double real) {}

  public record Spot(short x, char zone, String realm) {}

  @Component
  public record Position(float x, float y) {}

  @Component
  public record Health(int points) {}

  @Component
  public record Label(String text) {}

  @Component
  public record Memory(Entity about, Mood mood, Grain grain) {}

  @Component
  public record Frozen() {}

  @Component(enableable = true)
  public record Shield(int strength) {}

  @Component(enableable = true)
  public record Stunned() {}

  @Component(enableable = true)
  public record Account(
      @IndexKey long id,
      @IndexKey String name,
      @IndexKey boolean open,
      @IndexKey Mood mood,
      @IndexKey Entity owner,
      @IndexKey Spot spot,
      double credit,
      @Transient Object token) {}

  @Component(shared = true)
  public record Team(@IndexKey int id) {}

  @Component(shared = true)
  public record Skin(@IndexKey String texture, Grain grain) {}

  @Singleton
  public record Climate(float warmth, String sky) {}

  @Singleton
  public record Score(long points) {}
}
