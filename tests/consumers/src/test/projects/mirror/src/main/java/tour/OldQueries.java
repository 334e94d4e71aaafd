package tour;

import dev.colonnade.Entity;
import tour.Queries.Guarded;
import tour.Queries.Mover;

/**
 * Hears entries and exits where the world and the queries all come from the released tour's jar.
 */
public final class OldQueries {
  private static Mover kept;

  private OldQueries() {}

  public static void main(String[] args) {
    GameWorld world = GameWorld.create();
    MoverQuery movers = new MoverQuery(world);
    GuardedQuery guarded = new GuardedQuery(world);
    movers.onEnter((entity, mover) -> print("moves", entity, mover));
    movers.onExit((entity, mover) -> print("stops", entity, mover));
    guarded.onEnter((entity, each) -> print("guarded", each));
    guarded.onExit((entity, each) -> print("exposed", each));

    Entity ship = world.spawn(Game.ship(1, 10, "red"));
    Entity missile = world.spawn(Game.missile(2));
    world.setPosition(ship, 3, 0);
    world.addShield(missile, 4);
    world.setShieldEnabled(missile, false);
    world.addFrozen(ship);
    world.commands().destroy(missile);
    world.apply();
    world.sync();
    try {
      kept.position().x();
    } catch (IllegalStateException expected) {
      System.out.println("a kept row is refused");
    }
  }

  private static void print(String event, Entity entity, Mover mover) {
    Mirror.expect(mover.entity(), entity);
    System.out.println(event + " at " + mover.position().x() + " with " + mover.health());
    kept = mover;
    try {
      mover.position().x(0);
      System.out.println("the row was written");
    } catch (UnsupportedOperationException expected) {
      // A hook's row is read-only.
    }
  }

  private static void print(String event, Guarded guarded) {
    System.out.println(event + " with " + guarded.shield() + " and " + guarded.health());
  }
}
