package dev.colonnade.tests.manual;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Run;
import dev.colonnade.tests.manual.Data.Frozen;
import dev.colonnade.tests.manual.Data.Health;
import java.util.ArrayList;
import java.util.List;

// @start region=systems
final class Combat {
  final List<Integer> shown = new ArrayList<>();

  @ForEach(without = Frozen.class)
  static void burn(HealthRef health) {
    health.points(health.points() - 1);
  }

  @ForEach
  static void bury(Entity entity, Health health, GameCommands commands) {
    if (health.points() <= 0) {
      commands.destroy(entity);
    }
  }

  @Run
  void show(MoverQuery movers) {
    shown.add(movers.count());
  }
}
// @end
