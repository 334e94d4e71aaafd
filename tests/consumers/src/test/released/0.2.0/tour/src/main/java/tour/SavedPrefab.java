// Frozen with release 0.2.0. Never change this file.
package tour;

import static tour.Check.same;

import dev.colonnade.Entity;
import dev.colonnade.EntityPrefab;
import java.io.IOException;
import java.nio.file.Path;
import tour.data.Data.Kinds;
import tour.data.Data.Mood;
import tour.data.Data.Name;
import tour.data.Vec;

/** Writes the frozen prefab, or checks what it means. */
public final class SavedPrefab {
  private static final String MEANING =
      """
      Argo: Health(10 100) Position(5.0 0.0) !Shield(3) Team(red) Velocity(1.0 2.0) Likes(2 false)>Argo/1 Likes(1 true)>Argo/0
      Argo/0: Friend(nobody) Frozen() Chases(2.5)>Argo/1
      Argo/1: Account(42 8) Sample(true -1 2 c 4 5 6.5 NaN ANGRY Argo/0 ten 11.0 12.0 9) Stunned()
      barge: PartOf()>Argo
      """;

  private SavedPrefab() {}

  /** Takes "write" or "check", and a file. */
  public static void main(String[] args) throws IOException {
    Path file = Path.of(args[1]);
    GameWorld world = GameWorld.create();
    if (args[0].equals("write")) {
      world.capture(build(world)).save(file);
    } else {
      Check.topic("saved prefab", () -> check(world.loadPrefab(file)));
    }
  }

  /** Spawns a ship with its parts, and a stranger that one of them names. */
  static Entity build(GameWorld world) {
    Entity stranger = world.spawn();
    Entity ship = world.spawn(Game.ship(5, 10, "red"));
    world.addName(ship, "Argo");
    world.addShield(ship, 3);
    world.setShieldEnabled(ship, false);
    world.addCache(ship, 1);
    world.addChases(ship, stranger, 1);

    Entity turret = world.spawn();
    world.attach(turret, ship);
    world.addFrozen(turret);
    world.addFriend(turret, stranger);

    Entity pilot = world.spawn();
    world.attach(pilot, ship);
    world.addAccount(pilot, 42, 8);
    world.addStunned(pilot);
    world.add(
        pilot,
        new Kinds(
            true,
            (byte) -1,
            (short) 2,
            'c',
            4,
            5,
            6.5f,
            Double.NaN,
            Mood.ANGRY,
            turret,
            "ten",
            new Vec(11, 12),
            13));

    Entity barge = world.spawn();
    world.addName(barge, "barge");
    world.addPartOf(barge, ship);

    world.addLikes(ship, pilot, 2, false);
    world.addLikes(ship, turret, 1, true);
    world.addChases(turret, pilot, 2.5f);
    return ship;
  }

  static void check(EntityPrefab prefab) {
    GameWorld world = GameWorld.create();
    same(world.getName(world.instantiate(prefab)), new Name("Argo"));
    same(Census.of(world), MEANING);
  }
}
