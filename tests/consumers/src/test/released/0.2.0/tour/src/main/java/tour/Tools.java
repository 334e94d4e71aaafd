// Frozen with release 0.2.0. Never change this file.
package tour;

import static tour.Check.fails;
import static tour.Check.heard;
import static tour.Check.lists;
import static tour.Check.same;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.FieldKind;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.dynamic.DynamicHook;
import dev.colonnade.dynamic.DynamicType;
import dev.colonnade.dynamic.DynamicValue;
import dev.colonnade.dynamic.DynamicWorld;
import dev.colonnade.dynamic.PrefabBuilder;
import java.util.ArrayList;
import java.util.List;
import tour.data.BaseWorld;
import tour.data.Data.Chases;
import tour.data.Data.Health;
import tour.data.Data.Position;
import tour.data.Data.Score;
import tour.data.Data.Team;

/** A world seen through types that are known only by name. */
final class Tools {
  private final GameWorld world = GameWorld.create();
  private final DynamicWorld door = DynamicWorld.of(world);
  private final Entity ship = world.spawn(Game.ship(3, 10, "red"));
  private final Entity rock = world.spawn();
  private final DynamicType health = door.type("Health");
  private final DynamicField points = health.field("points");
  private final DynamicType shield = door.type("Shield");
  private final DynamicType score = door.type("Score");
  private final DynamicType chases = door.type("Chases");

  private Tools() {}

  static void run() {
    new Tools().types();
    new Tools().values();
    new Tools().components();
    new Tools().edgesAndSingletons();
    new Tools().hooks();
    new Tools().thePast();
    new Tools().prefabs();
  }

  private void types() {
    same(door.schemaName(), "Game");
    lists(
        DynamicWorld.of(BaseWorld.create()).types().stream().map(DynamicType::name).toList(),
        "Account",
        "ChildOf",
        "Frozen",
        "Health",
        "Position",
        "Score",
        "Shield",
        "Team",
        "Velocity");
    lists(
        door.typesOf(ship).stream().map(DynamicType::name).toList(),
        "Health",
        "Position",
        "Team",
        "Velocity");
    same(door.type("Life"), health);
    same(door.type("Hit"), null);
    same(health.recordClass(), Health.class);
    lists(
        List.of(health.kind(), score.kind(), chases.kind()),
        DynamicType.Kind.COMPONENT,
        DynamicType.Kind.SINGLETON,
        DynamicType.Kind.RELATION);
    lists(
        List.of(shield.isEnableable(), chases.isExclusive(), door.type("Cache").isTransient()),
        true,
        true,
        true);
    lists(
        List.of(health.isEnableable(), health.isExclusive(), health.isTransient()),
        false,
        false,
        false);

    lists(health.fields(), points, health.field("most"));
    same(health.field("hits"), points);
    same(points.type(), health);
    DynamicType sample = door.type("Sample");
    DynamicField x = sample.field("at", "x");
    same(x.name(), "atX");
    lists(x.path(), "at", "x");
    same(x.kind(), FieldKind.FLOAT);
    lists(sample.field("mood").constants(), "CALM", "ANGRY");
    lists(List.of(x.isTransient(), sample.field("scratch").isTransient()), false, true);
  }

  private void values() {
    DynamicValue value = health.defaults().with(points, 5);
    same(value.type(), health);
    same(value.get(points), 5);
    same(value, health.defaults().with(points, 5));
    same(value.toRecord(), new Health(5, 100));
    fails(IllegalArgumentException.class, () -> value.with(points, 5L));
    fails(IllegalArgumentException.class, () -> value.with(points, 101).toRecord());
  }

  private void components() {
    same(door.get(ship, health).get(points), 10);
    door.set(ship, points, 500);
    same(door.get(ship, points), 100);
    door.set(ship, door.type("Team").field("colour"), "blue");
    same(world.getTeam(ship), new Team("blue"));
    door.set(ship, valueOf("Position", 6f));
    same(world.getPosition(ship), new Position(6, 0));
    world.sync();
    same(
        world.tables().stream()
            .flatMap(table -> table.sharedValues().stream())
            .filter(text -> text.contains("blue"))
            .count(),
        1L);

    door.add(rock, health.defaults().with(points, 4));
    long[] bits = new long[2];
    door.getBits(Game.listOf(rock, ship), points, bits);
    same(bits, new long[] {4, 100});

    door.add(ship, shield.defaults());
    lists(door.query(List.of(health), List.of(shield)).entities(), rock);
    door.setEnabled(ship, shield, false);
    same(door.isEnabled(ship, shield), false);
    same(door.has(ship, shield), true);
    door.remove(ship, shield);
    same(world.hasShield(ship), false);
  }

  private void edgesAndSingletons() {
    door.addEdge(ship, rock, chases.defaults().with(chases.field("speed"), 2f));
    lists(door.targets(ship, chases), rock);
    lists(door.sources(rock, chases), ship);
    same(door.getEdge(ship, rock, chases).toRecord(), new Chases(2));
    door.removeEdge(ship, rock, chases);
    same(world.hasChases(ship, rock), false);

    door.setSingleton(door.getSingleton(score).with(score.field("leader"), ship));
    same(world.getScore(), new Score(7, 1, ship));
  }

  private void hooks() {
    List<String> log = new ArrayList<>();
    DynamicHook hook =
        (entity, target, old, value) ->
            log.add(
                entity.equals(rock)
                    + " "
                    + target.equals(ship)
                    + " "
                    + firstField(old)
                    + " "
                    + firstField(value));
    for (DynamicType type : List.of(health, chases, score)) {
      door.observe(type, hook);
    }
    world.addHealth(rock, 1, 9);
    world.setHealth(rock, 2, 9);
    world.removeHealth(rock);
    world.addChases(rock, ship, 3);
    world.scoreRef().points(8);
    world.sync();
    heard(
        log,
        "true false null 1",
        "true false 1 2",
        "true false 2 null",
        "true true null 3.0",
        "false false 7 8");
  }

  private void thePast() {
    world.addFrozen(ship);
    same(door.checkpointIfSettled(), null);
    world.sync();
    Checkpoint then = door.checkpointIfSettled();
    world.destroy(ship);
    world.scoreRef().points(8);
    same(door.get(then, ship, health).get(points), 10);
    same(door.get(then, rock, health), null);
    same(door.getSingleton(then, score).get(score.field("points")), 7);
  }

  private void prefabs() {
    PrefabBuilder builder = door.newPrefab();
    Entity root = builder.spawn();
    Entity child = builder.spawn();
    builder.add(root, valueOf("Name", "built"));
    builder.add(root, valueOf("Friend", child));
    builder.add(child, valueOf("Shield", 2));
    builder.setEnabled(child, shield, false);
    builder.addEdge(child, root, door.type("ChildOf").defaults());

    GameWorld other = GameWorld.create();
    other.instantiate(builder.build());
    same(Census.of(other), "built: Friend(built/0)\nbuilt/0: !Shield(2)\n");
  }

  private DynamicValue valueOf(String name, Object firstField) {
    DynamicType type = door.type(name);
    return type.defaults().with(type.fields().get(0), firstField);
  }

  private static Object firstField(DynamicValue value) {
    return value == null ? null : value.get(value.type().fields().get(0));
  }
}
