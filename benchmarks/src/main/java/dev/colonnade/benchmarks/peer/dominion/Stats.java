package dev.colonnade.benchmarks.peer.dominion;

import dev.colonnade.benchmarks.workload.SmallGameRules;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The stats of the small game. */
final class Stats {
  static final List<Class<? extends Stat>> TYPES =
      List.of(Energy.class, Heat.class, Hunger.class, Mana.class, Morale.class, Stamina.class);

  private static final List<Supplier<Stat>> MAKERS =
      List.of(Energy::new, Heat::new, Hunger::new, Mana::new, Morale::new, Stamina::new);

  private Stats() {}

  /** Returns the first stats of the entity with a number. */
  static List<Stat> start(int number) {
    List<Stat> stats = new ArrayList<>();
    for (int stat = 0; stat < SmallGameRules.STATS; stat++) {
      if (SmallGameRules.hasStat(number, stat)) {
        Stat component = MAKERS.get(stat).get();
        component.value = SmallGameRules.firstValue(number, stat);
        component.rate = SmallGameRules.rate(number);
        stats.add(component);
      }
    }
    return stats;
  }

  abstract static class Stat {
    float value;
    float rate;
  }

  static final class Energy extends Stat {}

  static final class Heat extends Stat {}

  static final class Hunger extends Stat {}

  static final class Mana extends Stat {}

  static final class Morale extends Stat {}

  static final class Stamina extends Stat {}
}
