package dev.colonnade.benchmarks.peer.artemis;

import dev.colonnade.benchmarks.peer.artemis.Components.Recycled;
import java.util.List;

/** The stats of the small game, which are public because artemis-odb creates them by reflection. */
public final class Stats {
  static final List<Class<? extends Stat>> TYPES =
      List.of(Energy.class, Heat.class, Hunger.class, Mana.class, Morale.class, Stamina.class);

  private Stats() {}

  public abstract static class Stat extends Recycled {
    float value;
    float rate;
  }

  public static final class Energy extends Stat {}

  public static final class Heat extends Stat {}

  public static final class Hunger extends Stat {}

  public static final class Mana extends Stat {}

  public static final class Morale extends Stat {}

  public static final class Stamina extends Stat {}
}
