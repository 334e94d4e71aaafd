package dev.colonnade.examples.server;

import dev.colonnade.Entity;
import dev.colonnade.EntityPrefab;
import dev.colonnade.Schedule;
import dev.colonnade.examples.server.Realm.Position;

/** One world with its rules. The client of a player who is here mirrors it. */
final class Zone {
  final String name;
  final RealmWorld world = RealmWorld.create();
  final AccountIndex accounts = new AccountIndex(world);
  final OnlineQuery online = new OnlineQuery(world);
  final CarriedQuery carried = new CarriedQuery(world);
  final Schedule schedule;
  private final RealmCommands arrivals = world.createCommands();

  Zone(String name, long seed, int workers) {
    this.name = name;
    schedule =
        Schedule.builder(world)
            .add(RulesSystems.forage(), RulesSystems.walk(), RulesSystems.wear().every(10))
            .seed(seed)
            .workers(workers)
            .build();

    // A log-in, a log-out and each half of a crossing all come down to these.
    world.onAddSession((player, session) -> session.client().watch(this, player));
    world.onRemoveSession((player, session) -> session.client().stopWatching());
    world.onReplaceSession(
        (player, old, session) -> {
          old.client().stopWatching();
          session.client().watch(this, player);
        });
  }

  /** Sends whoever walks off the road to another zone, with all that they carry. */
  void leadTo(Zone next) {
    world.onEmitCrossing(
        crossing -> {
          Entity player = crossing.player();
          int x = Math.floorMod(world.getPosition(player).x(), Realm.ROAD_LENGTH);
          EntityPrefab traveller = world.capture(player).with(new Position(x));
          if (world.hasSession(player)) {
            traveller = traveller.with(world.getSession(player)); // A capture omits the transient.
          }
          world.destroy(player);
          next.arrivals.instantiate(traveller);
        });
  }

  /**
   * Until this, a traveller is in no index and no checkpoint: call it before a log-in or a save.
   */
  void receiveArrivals() {
    world.apply(arrivals);
  }
}
