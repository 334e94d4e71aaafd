// Frozen with release 0.2.0. Never change this file.
package tour;

import static tour.Check.fails;
import static tour.Check.lists;
import static tour.Check.same;

import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.HandleView;
import dev.colonnade.Maybe;
import dev.colonnade.Query;
import dev.colonnade.Schedule;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import tour.data.ChasesView;
import tour.data.Data.Hit;
import tour.data.Data.Mover;
import tour.data.Data.Position;
import tour.data.Data.Shield;
import tour.data.Data.Team;
import tour.data.HealthView;
import tour.data.MoverQuery;
import tour.data.PhysicsSystems;
import tour.data.ShieldRef;

/** The new ways to walk a query, and the new parameters of systems. */
final class Walks {
  @Query
  interface Hunter {
    HandleView self();

    ChasesView chases();

    Team team();

    @Maybe
    HealthView health();
  }

  private Walks() {}

  @ForEach(parallel = true)
  static void charge(HandleView self, ShieldRef shield, HunterQuery hunters) {
    shield.power(shield.power() + (hunters.contains(self.get()) ? 2 : 1));
  }

  static void run() {
    queries();
    systems();
    changesOnTheWay();
  }

  private static void queries() {
    GameWorld world = GameWorld.create();
    Entity first = world.spawn(Game.ship(2, 10, "red"));
    Entity second = world.spawn(Game.missile(1));
    Entity third = world.spawn(Game.missile(1));
    world.setPosition(third, 1, -1);
    world.addChases(first, second, 3);
    world.sync();
    MoverQuery movers = new MoverQuery(world);

    movers.forEach(m -> m.position().x(m.position().x() + m.velocity().x()));
    same(world.getPosition(first), new Position(3, 0));
    same(movers.get(third).self().get(), third);
    same(movers.get(third).position().get(), new Position(2, -1));
    lists(
        handles(movers.sortedByKeys(m -> m.position().x(), m -> m.position().y())),
        third,
        second,
        first);
    lists(
        handles(
            movers.sortedByLongKeys(m -> (long) m.position().x(), m -> (long) -m.position().y())),
        second,
        third,
        first);
    same(Set.copyOf(handles(movers)), Set.of(first, second, third));
    same(Set.copyOf(handles(movers.snapshot())), Set.of(first, second, third));

    List<Object> seen = new ArrayList<>();
    new HunterQuery(world)
        .forEach(
            h ->
                seen.addAll(
                    List.of(h.self().bits(), h.chases().target(), h.team(), h.health().points())));
    lists(seen, first.bits(), second, new Team("red"), 10);
  }

  /**
   * Enable bits and waiting changes cut the tables into fragments, which have loops of their own.
   */
  private static void systems() {
    GameWorld world = GameWorld.create();
    List<Entity> ships = new ArrayList<>();
    for (int i = 0; i < 3000; i++) {
      Entity ship = world.spawn(Game.ship(0, i % 3, i % 2 == 0 ? "red" : "blue"));
      world.addShield(ship, 1);
      world.setShieldEnabled(ship, i % 5 != 0);
      ships.add(ship);
    }
    List<Hit> hits = new ArrayList<>();
    world.onEmitHit(hits::add);
    try (Schedule schedule =
        Schedule.builder(world)
            .add(PhysicsSystems.glide(), WalksSystems.charge(), PhysicsSystems.reap())
            .workers(3)
            .build()) {
      schedule.tick(2);
    }
    same(world.entityCount(), 2000);
    same(hits.size(), 1000);
    same(hits.contains(new Hit(ships.get(3), 100)), true);
    same(world.getPosition(ships.get(1)), new Position(2, 0));
    same(world.getShield(ships.get(1)), new Shield(2));
    same(world.getShield(ships.get(5)), new Shield(1));

    int[] power = {0};
    new MoverQuery(world).forEach(m -> power[0] += m.shield() == null ? 0 : m.shield().power());
    same(power[0], 3200);
  }

  private static void changesOnTheWay() {
    GameWorld world = GameWorld.create();
    for (int i = 0; i < 100; i++) {
      world.commands().spawn(Game.missile(i));
    }
    world.apply();
    MoverQuery movers = new MoverQuery(world);
    movers.forEach(m -> world.addShield(m.self().get(), (int) m.position().x()));
    int[] power = {0};
    movers.forEach(m -> power[0] += m.shield().power());
    same(power[0], 4950);

    Entity first = movers.first().self().get();
    world.addFriend(first, first);
    world.setFriend(first, Entity.NONE);
    same(world.friendRef(first).who(), Entity.NONE);
    fails(NullPointerException.class, () -> world.addFriend(first, (Entity) null));
    fails(NullPointerException.class, () -> world.addFrozen((Entity) null));
    fails(NullPointerException.class, () -> world.addChases(first, null, 1));
  }

  static List<Entity> handles(Iterable<Mover> movers) {
    List<Entity> handles = new ArrayList<>();
    for (Mover mover : movers) {
      handles.add(mover.self().get());
    }
    return handles;
  }
}
