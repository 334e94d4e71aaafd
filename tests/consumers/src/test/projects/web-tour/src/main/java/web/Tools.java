package web;

import static web.Check.*;
import static web.Game.ship;

import dev.colonnade.*;
import dev.colonnade.dynamic.*;
import java.util.*;
import web.Game.*;

/** Access by name. */
final class Tools {
  private final GameWorld world = GameWorld.create();
  private final DynamicWorld door = DynamicWorld.of(world);
  private final DynamicType health = door.type("Health");
  private final DynamicField points = health.field("points");
  private final Entity ship = world.spawn(ship(1, 7));

  static void check() {
    new Tools().fields();
    new Tools().wrongValues();
    new Tools().singletonsAndEdges();
    new Tools().prefabs();
  }

  private void fields() {
    List<Object> heard = new ArrayList<>();
    world.sync();
    door.observe(health, (entity, target, old, value) -> heard.add(value.get(points)));
    Checkpoint before = door.checkpointIfSettled();
    door.set(ship, points, 8);
    DynamicType shield = door.type("Shield");
    door.add(ship, shield.defaults());
    door.setEnabled(ship, shield, false);
    door.remove(ship, door.type("Velocity"));
    world.sync();
    inOrder(heard, 8);
    inOrder(door.typesOf(ship), health, door.type("Position"), shield);
    equal(door.get(ship, health).toRecord(), new Health(8));
    equal(door.get(before, ship, health).toString(), "Health[points=7]");

    long[] bits = new long[1];
    door.getBits(door.query(List.of(health), List.of(shield)).entities(), points, bits);
    equal(bits[0], 8L);
  }

  private void wrongValues() {
    refused("Health.points", () -> door.set(ship, points, "eight"));
    DynamicType notes = door.type("Notes");
    refused("Notes.lines", () -> notes.defaults().with(notes.field("lines"), "no lines"));
    equal(
        notes.defaults().with(notes.field("lines"), new Lines("a", 1)).toRecord(),
        new Notes(new Lines("a", 1), null));
  }

  private void singletonsAndEdges() {
    DynamicType score = door.type("Score");
    door.setSingleton(door.getSingleton(score).with(score.field("points"), 9));
    equal(world.getScore(), new Score(9));

    DynamicType chases = door.type("Chases");
    Entity hunter = world.spawn();
    door.addEdge(hunter, ship, chases.defaults());
    equal(door.getEdge(hunter, ship, chases), chases.defaults());
    inOrder(door.sources(ship, chases), hunter);
    door.removeEdge(hunter, ship, chases);
    inOrder(door.targets(hunter, chases));
  }

  private void prefabs() {
    PrefabBuilder builder = door.newPrefab();
    Entity root = builder.spawn();
    builder.add(root, health.defaults().with(points, 3));
    builder.add(root, door.type("Shield").defaults());
    builder.setEnabled(root, door.type("Shield"), false);
    builder.addEdge(builder.spawn(), root, door.type("ChildOf").defaults());
    Entity made = world.instantiate(builder.build());
    equal(world.getHealth(made), new Health(3));
    equal(world.isShieldEnabled(made), false);
    equal(world.childrenOf(made).size(), 1);
  }
}
