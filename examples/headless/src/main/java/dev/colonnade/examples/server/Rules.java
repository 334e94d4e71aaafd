package dev.colonnade.examples.server;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.HandleView;
import dev.colonnade.KeyedRandom;
import java.util.List;

/** The systems of every zone. */
final class Rules {
  private static final List<String> FINDS = List.of("rope", "lamp", "knife", "map");

  private Rules() {}

  @ForEach(parallel = true)
  static void forage(
      HandleView player, JourneyView journey, KeyedRandom random, RealmCommands commands) {
    if (journey.steps() != 0 && random.nextInt(16) == 0) {
      Entity item = commands.spawn();
      commands.addItem(item, FINDS.get(random.nextInt(FINDS.size())), 0);
      commands.attach(item, player.get());
    }
  }

  @ForEach(parallel = true)
  static void walk(HandleView player, PositionRef at, JourneyRef journey, RealmCommands commands) {
    int step = Integer.signum(journey.steps());
    journey.steps(journey.steps() - step);
    at.x(at.x() + step);
    if (at.x() < 0 || at.x() >= Realm.ROAD_LENGTH) {
      commands.emitCrossing(player.get());
    }
  }

  @ForEach(parallel = true)
  static void wear(ItemRef item) {
    item.wear(item.wear() + 1);
  }
}
