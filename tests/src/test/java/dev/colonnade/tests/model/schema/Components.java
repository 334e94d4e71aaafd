package dev.colonnade.tests.model.schema;

import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.Singleton;

/** One component for each way of storing data. */
public final class Components {
  private Components() {}

  public enum Mood {
    CALM,
    ANGRY,
    AFRAID
  }

  public record Grain(boolean flag, byte tiny, short small, char letter, long large, double real) {}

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

  @Component(shared = true)
  public record Team(int id) {}

  @Component(shared = true)
  public record Skin(String texture, Grain grain) {}

  @Singleton
  public record Score(long points) {}
}
