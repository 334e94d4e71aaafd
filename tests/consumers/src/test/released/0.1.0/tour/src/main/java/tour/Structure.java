// Frozen with release 0.1.0. Never change this file.
package tour;

import static tour.Check.fails;
import static tour.Check.lists;
import static tour.Check.same;

import dev.colonnade.CommandStats;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import java.util.List;
import tour.data.Data.Frozen;
import tour.data.Data.Health;
import tour.data.Data.Missile;
import tour.data.Data.Numb;
import tour.data.Data.Position;
import tour.data.Data.Shield;
import tour.data.Data.Stunned;

final class Structure {
  private Structure() {}

  static void run() {
    GameWorld world = GameWorld.create();
    change(world, world, () -> {});
    change(world, world.commands(), world::apply);
    for (GameCommands buffer : List.of(world.createCommands(), world.createLocalCommands())) {
      change(world, buffer, () -> world.apply(buffer));
    }
    budget(world, world.createCommands(3));
    budget(world, world.createLocalCommands(3));
    handles(world);
  }

  private static void change(GameWorld world, GameChanges changes, Runnable apply) {
    world.clear();
    Entity bare = changes.spawn();
    Entity ship = changes.spawn(Game.ship(1, 10, "red"));
    Entity numb = changes.spawn(new Numb(new Frozen(), new Stunned()));
    same(world.isAlive(ship), changes == world);
    changes.add(bare, Game.missile(2));
    changes.add(bare, new Health(3));
    changes.removeVelocity(bare);
    changes.addFrozen(ship);
    changes.setStunnedEnabled(numb, false);
    EntityList many = new EntityList();
    changes.spawnMany(2, Game.missile(4), many);
    changes.spawnMany(3, Game.missile(5));
    changes.destroy(many.get(0));
    apply.run();
    same(world.entityCount(), 7);
    lists(
        List.of(world.getPosition(bare), world.getHealth(bare), world.hasVelocity(bare)),
        new Position(2, 0),
        new Health(3),
        false);
    same(world.hasFrozen(ship) && world.hasStunned(numb) && !world.isStunnedEnabled(numb), true);
    same(world.getPosition(many.get(1)), new Position(4, 0));

    // The four missiles move. The ship is frozen.
    MoverQuery movers = new MoverQuery(world);
    changes.add(movers, new Shield(9));
    changes.removeHealth(new LivingQuery(world));
    apply.run();
    same(world.getShield(many.get(1)), new Shield(9));
    same(world.hasShield(ship) || world.hasHealth(ship) || world.hasHealth(bare), false);
    changes.destroy(movers);
    apply.run();
    same(world.entityCount(), 3);
  }

  private static void budget(GameWorld world, GameCommands inbox) {
    world.clear();
    Entity doomed = world.spawn();
    inbox.addFrozen(doomed);
    inbox.spawnMany(2, Game.missile(0));
    same(inbox.spawn(Game.missile(0)), Entity.NONE);
    CommandStats stats = inbox.stats();
    lists(List.of(stats.count(), stats.pendingEntities(), stats.capacity()), 3, 2, 3);
    world.destroy(doomed);
    world.apply(inbox);
    stats = inbox.stats();
    lists(
        List.of(stats.isEmpty(), stats.peakDepth(), stats.overflowCount(), stats.skippedCount()),
        true,
        4,
        1L,
        1L);
    same(world.entityCount(), 2);

    inbox.addHealth(null, 1);
    inbox.addChases(doomed, null, 1);
    same(inbox.spawn(new Missile(null, null)), Entity.NONE);
    same(inbox.stats().rejectedCount(), 3L);
    Entity never = inbox.spawn();
    inbox.discard();
    world.apply(inbox);
    same(world.isAlive(never), false);
  }

  private static void handles(GameWorld world) {
    Entity old = world.spawn();
    same(new Entity(old.bits()).compareTo(old), 0);
    same(world.destroy(old), true);
    same(world.destroy(old), false);
    world.sync();
    Entity next = world.spawn();
    same(next.index() != old.index() || next.version() > old.version(), true);
    fails(IllegalArgumentException.class, () -> world.addFrozen(old));
    fails(NullPointerException.class, () -> world.commands().addFrozen(null));
    EntityList list = new EntityList();
    list.add(next);
    lists(list, next);
    list.clear();
    same(list.isEmpty(), true);
  }
}
