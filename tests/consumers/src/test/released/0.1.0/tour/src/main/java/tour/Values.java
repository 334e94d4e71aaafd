// Frozen with release 0.1.0. Never change this file.
package tour;

import static tour.Check.fails;
import static tour.Check.lists;
import static tour.Check.same;

import dev.colonnade.ComponentType;
import dev.colonnade.Entity;
import dev.colonnade.FieldDescriptor;
import dev.colonnade.TableInfo;
import dev.colonnade.World;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tour.data.Data.Defaults;
import tour.data.Data.Four;
import tour.data.Data.Health;
import tour.data.Data.Kinds;
import tour.data.Data.Missile;
import tour.data.Data.Mood;
import tour.data.Data.Note;
import tour.data.Data.Position;
import tour.data.Data.Score;
import tour.data.Data.Shield;
import tour.data.Data.Sixteen;
import tour.data.Data.SixtyFour;
import tour.data.Data.Team;
import tour.data.Data.Vec;
import tour.data.Data.Wide;
import tour.data.KindsRef;
import tour.data.PositionRef;

final class Values {
  private Values() {}

  static void run() {
    cursors();
    fieldKinds();
    wideRecords();
    singletons();
    enabledAndShared();
    byType();
  }

  private static void cursors() {
    GameWorld world = GameWorld.create();
    Entity ship = world.spawn(Game.ship(1, 10, "red"));
    world.setHealth(ship, 500);
    same(world.getHealth(ship).points(), 100);
    world.setPosition(ship, new Position(3, 4));
    PositionRef position = world.positionRef(ship);
    position.x(position.x() + position.y());
    same(position.get(), new Position(7, 4));
    position.set(1, 2);
    same(position.toString(), "Position[x=1.0, y=2.0]");
    position.set(new Position(5, 6));
    same(world.getPosition(ship), new Position(5, 6));
    world.sync();
    fails(IllegalStateException.class, position::x);
    fails(NullPointerException.class, () -> world.setHealth(ship, null));
    fails(NullPointerException.class, () -> world.getHealth(null));
    fails(IllegalArgumentException.class, () -> world.getShield(ship));
  }

  private static void fieldKinds() {
    GameWorld world = GameWorld.create();
    Entity entity = world.spawn();
    Note note = new Note("kept");
    world.addSample(
        entity,
        true,
        (byte) 1,
        (short) 2,
        '3',
        4,
        5,
        6,
        7,
        Mood.ANGRY,
        entity,
        "ten",
        11,
        12,
        note,
        Game.ID);
    world.addCache(entity, List.of("line"));
    world.sync();
    same(world.getSample(entity), Game.kinds(entity, note));
    same(world.getSample(entity).note() == note, true);
    lists(world.cacheRef(entity).lines(), "line");
    KindsRef kinds = world.sampleRef(entity);
    kinds.mood(Mood.CALM);
    kinds.friend(Entity.NONE);
    kinds.atY(-1);
    kinds.label(null);
    lists(
        Arrays.asList(kinds.mood(), kinds.friend(), kinds.get().at(), kinds.label()),
        Mood.CALM,
        Entity.NONE,
        new Vec(11, -1),
        null);
    fails(NullPointerException.class, () -> kinds.mood(null));
  }

  private static void wideRecords() {
    GameWorld world = GameWorld.create();
    Entity entity = world.commands().spawn();
    world.commands().add(entity, new Wide(filled(1), filled(2)));
    world.apply();
    same(world.getWide(entity), new Wide(filled(1), filled(2)));
    world.setWide(entity, new Wide(filled(3), filled(4)));
    same(world.wideRef(entity).rightDDD(), 4L);
  }

  private static SixtyFour filled(long last) {
    Four four = new Four(-3, -2, -1, last);
    Sixteen sixteen = new Sixteen(four, four, four, four);
    return new SixtyFour(sixteen, sixteen, sixteen, sixteen);
  }

  private static void singletons() {
    GameWorld world = GameWorld.create();
    same(
        world.getSettings(),
        new Defaults(
            true,
            (byte) -1,
            (short) 2,
            'c',
            4,
            Float.POSITIVE_INFINITY,
            6.5,
            Mood.ANGRY,
            "text",
            Entity.NONE));
    world.setScore(world.getScore().points() + 1);
    same(world.scoreRef().points(), 8);
    world.setScore(new Score(20));
    world.scoreRef().points(world.scoreRef().points() + 1);
    world.clear();
    same(world.getScore(), new Score(21));
  }

  private static void enabledAndShared() {
    GameWorld world = GameWorld.create();
    Entity ship = world.spawn(Game.ship(0, 1, "red"));
    world.addShield(ship, 3);
    same(world.isShieldEnabled(ship), true);
    world.setShieldEnabled(ship, false);
    world.addShield(ship, 4);
    same(world.isShieldEnabled(ship), false);
    same(world.getShield(ship), new Shield(4));
    world.addTeam(ship, "blue");
    same(world.getTeam(ship), new Team("blue"));
  }

  private static void byType() {
    GameWorld world = GameWorld.create();
    Entity ship = world.spawn(Game.ship(1, 10, "red"));
    Entity copy = world.spawn();
    Map<String, ComponentType<?>> types = new HashMap<>();
    for (ComponentType<?> type : world.componentTypes()) {
      types.put(type.name(), type);
      if (world.has(ship, type)) {
        copy(world, type, ship, copy);
      }
    }
    same(world.getTeam(copy), new Team("red"));
    world.setHealth(ship, 11);
    overwrite(world, types.get("Health"), ship, copy);
    same(world.getHealth(copy), new Health(11));
    world.remove(copy, types.get("Velocity"));
    same(world.hasVelocity(copy), false);
    ComponentType<?> kinds = types.get("Sample");
    same(kinds.recordClass(), Kinds.class);
    same(kinds.fields().get(11).name(), "atX");
    same(
        kinds.fields().stream().map(FieldDescriptor::kind).toList().toString(),
        "[BOOLEAN, BYTE, SHORT, CHAR, INT, LONG, FLOAT, DOUBLE, ENUM, ENTITY, STRING, FLOAT, FLOAT, REFERENCE, REFERENCE]");
    same(types.get("Shield").isEnableable() && !kinds.isEnableable(), true);
    same(types.get("Team").isShared() && !kinds.isShared(), true);
    same(world.describe(ship).contains("Health") && world.describe().contains("Health"), true);

    world.reserve(1000, Missile.class);
    TableInfo reserved =
        world.tables().stream()
            .filter(table -> table.components().equals(List.of("Position", "Velocity")))
            .findAny()
            .orElseThrow();
    same(reserved.capacity() >= 1000 && reserved.bytes() >= 16_000, true);
    world.trim();
    same(world.tables().stream().mapToInt(TableInfo::rows).sum(), 2);
  }

  private static <T> void copy(World world, ComponentType<T> type, Entity from, Entity to) {
    world.add(to, type, world.get(from, type));
  }

  private static <T> void overwrite(World world, ComponentType<T> type, Entity from, Entity to) {
    world.set(to, type, world.get(from, type));
  }
}
