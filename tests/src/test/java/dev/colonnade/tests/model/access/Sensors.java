package dev.colonnade.tests.model.access;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.KeyedRandom;
import dev.colonnade.Run;
import dev.colonnade.Time;

/** Systems that report their time and their first random number, and change nothing. */
public record Sensors(Listener listener) {
  /** Hears of each call. The entity is {@link Entity#NONE} for a system that runs once. */
  public interface Listener {
    void hear(Entity entity, Time time, long draw);
  }

  @Run
  void once(Time time, KeyedRandom random) {
    listener.hear(Entity.NONE, time, random.nextLong());
  }

  @ForEach
  void everyone(Entity entity, Time time, KeyedRandom random) {
    listener.hear(entity, time, random.nextLong());
  }
}
