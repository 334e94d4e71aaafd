package convoy;

import dev.colonnade.Checkpoint;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.IndexKey;
import dev.colonnade.Schedule;
import dev.colonnade.Schema;
import dev.colonnade.WorldEvent;
import fleet.Faction;
import fleet.Fleet;
import fleet.HullRef;
import fleet.MoverQuery;
import fleet.Position;
import fleet.Vec2;

/** Uses events, indexes, and the hooks for changes, queries and restores. */
final class Signals {
  record Berth(int pier, Faction owner) {}

  @Component
  record Callsign(@IndexKey String name, @IndexKey Berth berth, String rival) {}

  @WorldEvent
  record Hail(Entity from, Entity to, Berth at) {}

  @WorldEvent
  record Dusk() {}

  @Schema({Fleet.class, Callsign.class, Hail.class, Dusk.class})
  interface Harbour {}

  private Signals() {}

  @ForEach(parallel = true)
  static void hail(
      Entity ship, Callsign own, HullRef hull, CallsignIndex callsigns, HarbourCommands commands) {
    Entity rival = callsigns.firstByName(own.rival());
    if (!rival.equals(Entity.NONE)) {
      hull.points(hull.points() - 1);
      commands.emit(new Hail(ship, rival, own.berth()));
    }
  }

  static void run() {
    HarbourWorld world = HarbourWorld.create();
    CallsignIndex callsigns = new CallsignIndex(world);
    Berth berth = new Berth(1, Faction.values()[0]);
    listen(world);
    world.onRestore(() -> System.out.println("restored " + callsigns.countByBerth(berth)));

    Entity tern = launch(world, new Callsign("Tern", berth, "Gull"));
    launch(world, new Callsign("Gull", berth, "Skua"));
    try (Schedule schedule =
        Schedule.builder(world).add(SignalsSystems.hail()).workers(2).build()) {
      schedule.tick(1);
    }
    Checkpoint before = world.checkpoint();
    world.destroy(tern);
    world.setCensus(callsigns.allByBerth(berth).size());
    world.emitDusk();
    world.restore(before);
  }

  private static void listen(HarbourWorld world) {
    MoverQuery movers = new MoverQuery(world);
    movers.onEnter((ship, mover) -> System.out.println("entered with " + mover.hull().points()));
    movers.onExit((ship, mover) -> System.out.println("left with " + mover.hull().points()));
    world.onEmitHail(
        hail ->
            System.out.println(
                "hailed "
                    + world.getCallsign(hail.to()).name()
                    + " from pier "
                    + hail.at().pier()));
    world.onEmitDusk(dusk -> System.out.println("dusk"));
    world.onChangeHull(
        (ship, old, hull) -> System.out.println("hull " + old.points() + " to " + hull.points()));
    world.onChangeCensus((old, census) -> System.out.println("census " + census.moving()));
  }

  private static Entity launch(HarbourWorld world, Callsign callsign) {
    Entity ship = world.spawn();
    world.add(ship, new Position(new Vec2(0, 0)));
    world.addHull(ship, 5, Faction.values()[0]);
    world.add(ship, callsign);
    return ship;
  }
}
