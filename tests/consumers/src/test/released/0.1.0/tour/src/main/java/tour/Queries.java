// Frozen with release 0.1.0. Never change this file.
package tour;

import static tour.Check.fails;
import static tour.Check.lists;
import static tour.Check.same;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.Maybe;
import dev.colonnade.Query;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tour.data.Data.Frozen;
import tour.data.Data.Health;
import tour.data.Data.Position;
import tour.data.Data.Shield;
import tour.data.Data.Team;
import tour.data.Data.Velocity;
import tour.data.HealthView;
import tour.data.PositionRef;
import tour.data.PositionView;
import tour.data.ShieldRef;

final class Queries {
  @Query(without = Frozen.class)
  interface Mover {
    Entity entity();

    PositionRef position();

    Velocity velocity();

    @Maybe
    HealthView health();
  }

  @Query
  interface Living {
    Entity entity();

    HealthView health();
  }

  @Query(
      with = Position.class,
      anyOf = {Frozen.class, Shield.class})
  interface Guarded {
    Entity entity();

    @Maybe
    ShieldRef shield();

    @Maybe
    Health health();
  }

  @Query
  interface Drawn {
    Team team();

    PositionView position();
  }

  private final GameWorld world = GameWorld.create();
  private final Entity red = world.spawn(Game.ship(30, 1, "red"));
  private final Entity blue = world.spawn(Game.ship(10, 2, "blue"));
  private final Entity frozen = world.spawn(Game.ship(40, 4, "red"));
  private final Entity missile = world.spawn(Game.missile(20));
  private final MoverQuery movers = new MoverQuery(world);

  private Queries() {
    world.addFrozen(frozen);
  }

  static void run() {
    new Queries().walks();
    new Queries().changesDuringAWalk();
    new Queries().lookUps();
    new Queries().alternatives();
    new Queries().batches();
    new Queries().snapshots();
  }

  private void walks() {
    int health = 0;
    for (Mover mover : movers) {
      mover.position().y(mover.position().x() + mover.velocity().y());
      health += mover.health() == null ? 100 : mover.health().points();
    }
    same(health, 103);
    lists(List.of(world.getPosition(red).y(), world.getPosition(frozen).y()), 32f, 0f);
    lists(handles(movers.sortedBy(mover -> mover.position().x())), blue, missile, red);
    lists(handles(movers.sortedByLong(mover -> (long) -mover.position().x())), red, missile, blue);
  }

  private void changesDuringAWalk() {
    world.sync();
    int visits = 0;
    for (Mover mover : movers) {
      world.spawn(Game.missile(0));
      world.addShield(mover.entity(), 1);
      mover.position().y(5);
      visits++;
    }
    lists(List.of(visits, movers.count(), world.getPosition(blue)), 3, 6, new Position(10, 5));
  }

  private void lookUps() {
    lists(
        List.of(movers.count(), movers.isEmpty(), movers.contains(red), movers.contains(frozen)),
        3,
        false,
        true,
        false);
    same(movers.get(frozen), null);
    same(movers.get(missile).health(), null);
    Mover found = movers.get(blue);
    found.position().x(11);
    lists(
        List.of(
            found.entity(), found.velocity(), found.health().get(), world.getPosition(blue).x()),
        blue,
        new Velocity(1, 2),
        new Health(2),
        11f);
    same(movers.first().entity(), movers.entities().get(0));
    same(movers.entities(new EntityList()).size(), 3);
    world.removeVelocity(blue);
    fails(IllegalStateException.class, found::velocity);
    world.sync();
    fails(IllegalStateException.class, found::entity);
  }

  private void alternatives() {
    GuardedQuery guarded = new GuardedQuery(world);
    world.addShield(missile, 10);
    world.addShield(blue, 20);
    world.setShieldEnabled(blue, false);
    world.addFrozen(world.spawn());
    Map<Entity, Integer> seen = new HashMap<>();
    for (Guarded each : guarded) {
      if (each.shield() != null) {
        each.shield().power(each.shield().power() + 1);
      }
      seen.put(each.entity(), each.health() == null ? 0 : each.health().points());
    }
    same(seen, Map.of(frozen, 4, missile, 0));
    lists(List.of(world.getShield(missile).power(), world.getShield(blue).power()), 11, 20);
  }

  private void batches() {
    Set<Entity> healthless = new HashSet<>();
    for (MoverQuery.Batch batch : movers.batches()) {
      for (int row = batch.from(); row < batch.to(); row++) {
        batch.position().x()[row] += batch.velocity().y()[row];
        if (batch.health() == null) {
          healthless.add(batch.entity(row));
        }
      }
    }
    lists(healthless, missile);
    same(world.getPosition(red), new Position(32, 0));
    Map<String, Integer> teams = new HashMap<>();
    for (DrawnQuery.Batch batch : new DrawnQuery(world).batches()) {
      teams.merge(batch.team().colour(), batch.size(), Integer::sum);
    }
    same(teams, Map.of("red", 2, "blue", 1));
    float reds = 0;
    for (Drawn drawn : new DrawnQuery(world)) {
      reds += drawn.team().colour().equals("red") ? drawn.position().x() : 0;
    }
    same(reds, 72f);
  }

  private void snapshots() {
    MoverQuery.Snapshot before = movers.snapshot();
    world.destroy(movers);
    float sum = 0;
    for (Mover mover : before) {
      sum += mover.position().x();
    }
    lists(List.of(before.size(), sum, world.isAlive(before.get(0).entity())), 3, 60f, false);
    fails(UnsupportedOperationException.class, () -> before.get(0).position().x(0));
    same(movers.snapshot(before).isEmpty(), true);
  }

  private static List<Entity> handles(Iterable<Mover> walk) {
    List<Entity> handles = new ArrayList<>();
    walk.forEach(mover -> handles.add(mover.entity()));
    return handles;
  }
}
