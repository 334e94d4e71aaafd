package dev.colonnade.tests.model.access;

import dev.colonnade.Entity;
import dev.colonnade.Subscription;
import dev.colonnade.tests.model.schema.ArenaWorld;
import dev.colonnade.tests.model.schema.ClimateRef;
import dev.colonnade.tests.model.schema.Components.Climate;
import dev.colonnade.tests.model.schema.Components.Score;
import dev.colonnade.tests.model.schema.ScoreRef;
import java.util.function.Consumer;

/** The singletons, each with its generated methods behind one signature. */
public enum Single implements Stored {
  CLIMATE,
  SCORE;

  public Record initial() {
    return this == CLIMATE ? new Climate(0, null) : new Score(0);
  }

  /** The value that a number stands for. */
  public Record value(int n) {
    return this == CLIMATE ? new Climate(Samples.real(n), "sky " + n % 2) : new Score(n);
  }

  public Record get(ArenaWorld world) {
    return this == CLIMATE ? world.getClimate() : world.getScore();
  }

  public void set(ArenaWorld world, Record value) {
    switch (this) {
      case CLIMATE -> world.setClimate((Climate) value);
      case SCORE -> world.setScore((Score) value);
    }
  }

  /** Takes a ref, and returns what writes through it. */
  public Consumer<Record> ref(ArenaWorld world) {
    if (this == CLIMATE) {
      ClimateRef ref = world.climateRef();
      return value -> ref.set((Climate) value);
    }
    ScoreRef ref = world.scoreRef();
    return value -> ref.points(((Score) value).points());
  }

  @Override
  public Subscription watch(ArenaWorld world, Consumer<Call> listener) {
    return this == CLIMATE
        ? world.onChangeClimate((old, value) -> listener.accept(new Call(Entity.NONE, old, value)))
        : world.onChangeScore((old, value) -> listener.accept(new Call(Entity.NONE, old, value)));
  }
}
