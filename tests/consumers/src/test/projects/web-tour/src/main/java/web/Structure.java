package web;

import static web.Check.*;
import static web.Game.ship;

import dev.colonnade.*;
import java.util.*;
import web.Game.*;

/** Changes on the world, by command and query-wide, and the walks that see them. */
final class Structure {
  private final GameWorld world = GameWorld.create();
  private final MoverQuery movers = new MoverQuery(world);

  static void check() {
    new Structure().values();
    new Structure().commands();
    new Structure().budgets();
    new Structure().bulkChanges();
    new Structure().walks();
    new Structure().edges();
  }

  private void values() {
    Entity ship = world.spawn(ship(1, 7));
    world.addShield(ship, 3);
    world.setShieldEnabled(ship, false);
    world.healthRef(ship).points(6);
    world.addPaint(ship, "red", 0.5f);
    world.addBanner(ship, 1, 2, new int[] {3, 4});
    world.removeVelocity(ship);
    equal(world.getHealth(ship), new Health(6));
    equal(world.isShieldEnabled(ship), false);
    equal(world.getBanner(ship).pattern().colours()[1], 4);
    equal(world.getScore(), new Score(5));
    refused("Velocity", () -> world.getVelocity(ship));

    world.removeBanner(ship);
    world.reserve(100, Ship.class);
    world.trim();
    mentions(world.describe(ship), "points=6");
    mentions(world.describe(), "name=red");
    equal(world.tables().stream().mapToInt(TableInfo::rows).sum(), 1);
    world.componentTypes().stream()
        .filter(type -> world.has(ship, type))
        .forEach(type -> moveToNewEntity(ship, type));
    equal(world.entityCount(), 5);
    world.clear();
    refused(ship.toString(), () -> world.addFrozen(ship));
  }

  private <T> void moveToNewEntity(Entity from, ComponentType<T> type) {
    T value = world.get(from, type);
    Entity to = world.spawn();
    world.add(to, type, value);
    if (!type.isShared()) {
      world.set(to, type, value);
    }
    world.remove(from, type);
    equal(world.get(to, type), value);
  }

  private void commands() {
    for (GameCommands commands :
        List.of(world.commands(), world.createCommands(), world.createLocalCommands())) {
      Entity ship = commands.spawn(ship(1, 7));
      Entity other = commands.spawn();
      commands.add(other, ship(2, 8));
      commands.addShield(ship, 1);
      commands.setShieldEnabled(ship, false);
      commands.addChases(ship, other, 2);
      commands.removeChases(ship, other);
      commands.attach(other, ship);
      commands.detach(other);
      commands.add(movers, new Frozen());
      commands.removeVelocity(ship);
      commands.destroy(other);
      commands.addFrozen(other);
      equal(world.isAlive(ship), false);
      world.apply(commands);
      equal(world.hasFrozen(ship), true);
      equal(commands.stats().skippedCount(), 1L);

      Entity never = commands.spawn();
      commands.discard();
      world.apply(commands);
      equal(world.isAlive(never), false);
    }
  }

  private void budgets() {
    GameCommands inbox = world.createCommands(10);
    inbox.spawnMany(10, ship(0, 1));
    equal(inbox.spawn(), Entity.NONE);
    inbox.destroy((Entity) null);
    inbox.spawn(new Ship(null, null, null));
    world.apply(inbox);
    equal(inbox.stats().overflowCount(), 1L);
    equal(inbox.stats().rejectedCount(), 2L);
    equal(movers.count(), 10);
  }

  private void bulkChanges() {
    EntityList ships = new EntityList();
    world.spawnMany(200, ship(0, 1), ships);
    for (int i = 0; i < ships.size(); i += 2) {
      world.commands().addFrozen(ships.get(i));
    }
    world.apply();
    equal(movers.count(), 100);
    world.add(movers, new Paint("blue", 1));
    PaintedQuery painted = new PaintedQuery(world);
    equal(painted.batches().iterator().next().paint(), new Paint("blue", 1));
    world.removeVelocity(painted);
    equal(movers.isEmpty(), true);
    world.destroy(painted);
    equal(world.entityCount(), 100);
  }

  private void walks() {
    Entity far = world.spawn(ship(9, 1));
    Entity near = world.spawn(ship(-3, 2));
    Entity gone = world.spawn(ship(4, 3));
    world.sync();
    MoverQuery.Snapshot before = movers.snapshot();
    for (Mover mover : movers) {
      world.destroy(gone);
      world.addShield(mover.entity(), 1);
    }
    movers.forEach(mover -> mover.position().y(mover.shield().strength()));
    equal(movers.get(near).position().get(), new Position(-3, 1));
    equal(movers.contains(gone), false);
    equal(movers.first().entity(), far);
    equal(movers.entities().toString(), "[" + far + ", " + near + "]");
    inOrder(entities(movers.snapshot(before)), far, near);
    inOrder(entities(movers.sortedBy(mover -> mover.position().x())), near, far);
    inOrder(entities(movers.sortedByLong(mover -> -mover.health().points())), near, far);
    equal(Set.copyOf(entities(movers.shuffled(KeyedRandom.of(1)))), Set.of(near, far));

    PositionRef stale = world.positionRef(far);
    world.sync();
    refused("sync point", stale::x);
  }

  private void edges() {
    Entity barrel = world.spawn();
    Entity turret = world.spawn();
    Entity ship = world.spawn();
    Entity hunter = world.spawn();
    world.attach(barrel, turret);
    world.attach(turret, ship);
    world.addChases(hunter, ship, 2);
    world.setChases(hunter, ship, 3);
    world.addLikes(hunter, turret);
    equal(world.getChases(hunter, ship), new Chases(3));
    inOrder(world.descendantsOf(ship), turret, barrel);
    inOrder(world.ancestorsOf(barrel), turret, ship);
    inOrder(world.chasesSources(ship), hunter);
    mentions(world.describe(hunter), "Likes");
    List<Entity> order = new ArrayList<>();
    new ChildQuery(world).parentsFirst().forEach(child -> order.add(child.self().get()));
    inOrder(order, turret, barrel);
    refused("ancestor", () -> world.attach(ship, barrel));

    world.destroy(ship);
    equal(world.isAlive(barrel), false);
    inOrder(world.likesTargets(hunter));
  }

  private static List<Entity> entities(Iterable<Mover> walk) {
    List<Entity> entities = new ArrayList<>();
    walk.forEach(mover -> entities.add(mover.entity()));
    return entities;
  }
}
