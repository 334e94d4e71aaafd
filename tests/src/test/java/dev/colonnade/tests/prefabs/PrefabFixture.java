package dev.colonnade.tests.prefabs;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityPrefab;
import dev.colonnade.World;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.LossLog;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.Unit;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Timeout;

/** Gives each test a fresh world. The timeout only turns a hang into a failure. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class PrefabFixture {
  @AutoClose final LossLog lossLog = new LossLog();
  final ZoneWorld world = ZoneWorld.create();

  final Entity unit(int points) {
    return world.spawn(Unit.of(points));
  }

  /** Spawns a unit and some children of it, with health from 0 up, and captures them. */
  final EntityPrefab family(int size) {
    Entity parent = unit(0);
    for (int points = 1; points < size; points++) {
      world.attach(unit(points), parent);
    }
    return world.capture(parent);
  }

  final EntityPrefab capture(Entity... entities) {
    return world.capture(listOf(entities));
  }

  static EntityList listOf(Entity... entities) {
    EntityList list = new EntityList();
    List.of(entities).forEach(list::add);
    return list;
  }

  /** Instantiates directly, and leaves the rows pending. */
  static List<Entity> instantiate(World world, EntityPrefab prefab) {
    return toList(world.instantiate(prefab, new EntityList()));
  }

  /** Instantiates and passes a sync point. */
  static List<Entity> instantiate(Route route, GameWorld world, EntityPrefab prefab) {
    EntityList instance = new EntityList();
    route.change(world, x -> x.instantiate(prefab, instance));
    return toList(instance);
  }

  static List<Entity> toList(EntityList entities) {
    return IntStream.range(0, entities.size()).mapToObj(entities::get).toList();
  }

  static List<Integer> points(GameWorld world, List<Entity> entities) {
    return entities.stream().map(entity -> world.getHealth(entity).points()).toList();
  }

  static byte[] save(EntityPrefab prefab) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    prefab.save(out);
    return out.toByteArray();
  }

  static InputStream in(byte[] save) {
    return new ByteArrayInputStream(save);
  }

  /** A world in which the first handles of any other world are alive. */
  static ZoneWorld crowdedWorld() {
    ZoneWorld other = ZoneWorld.create();
    other.spawnMany(20, Unit.of(99));
    return other;
  }
}
