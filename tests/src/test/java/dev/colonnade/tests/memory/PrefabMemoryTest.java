package dev.colonnade.tests.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.EntityPrefab;
import dev.colonnade.tests.fixture.Cargo;
import dev.colonnade.tests.fixture.Crate;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.Garbage;
import dev.colonnade.tests.fixture.Material;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.Weight;
import dev.colonnade.tests.fixture.WorldFixture;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A prefab, its world and a buffer keep nothing of each other that they do not need. */
class PrefabMemoryTest extends WorldFixture {
  @Test
  void aPrefabKeepsNeitherItsWorldNorTheObjectsOfOtherEntities() {
    List<EntityPrefab> prefabs = new ArrayList<>();
    WeakReference<Object> ofAnother =
        Garbage.lend(
            "oak".repeat(2),
            name -> {
              GameWorld home = GameWorld.create();
              home.addMaterial(home.spawn(new Crate(new Cargo(name))), (String) name);
              prefabs.add(home.capture(home.spawn(new Crate(new Cargo(name)))));
            });
    WeakReference<GameWorld> home =
        Garbage.lend(GameWorld.create(), it -> prefabs.add(it.capture(it.spawn(BULLET))));

    Garbage.assertCollected(ofAnother, prefabs);
    Garbage.assertCollected(home, prefabs);
    assertThat(prefabs).map(world::instantiate).allMatch(world::isAlive);
  }

  @Test
  void aLoadedPrefabKeepsNothingOfTheWorldThatLoadedIt() throws IOException {
    ByteArrayOutputStream save = new ByteArrayOutputStream();
    world.capture(unit(1)).save(save);
    world.spawnMany(100_000, BULLET);

    EntityPrefab prefab = world.loadPrefab(new ByteArrayInputStream(save.toByteArray()));

    assertThat(Weight.of(prefab)).isLessThan(tableBytes() / 10);
  }

  @ParameterizedTest
  @EnumSource
  void aWorldKeepsNoPrefabWhoseInstancesHaveGone(Route route) {
    EntityPrefab prefab = world.capture(unit(1));
    WeakReference<String> given =
        Garbage.lend(
            "oak".repeat(2),
            name -> {
              EntityPrefab variant = prefab.with(new Cargo(name)).with(new Material(name));
              route.change(world, x -> x.instantiate(variant));
            });

    world.destroy(living);

    Garbage.assertCollected(given, world, prefab);
  }

  @Test
  void aBufferKeepsNoPrefabThatItDiscardedOrDropped() {
    EntityPrefab prefab = world.capture(unit(1));
    GameCommands buffer = world.createCommands(1);
    Consumer<Object> record = content -> buffer.instantiate(prefab.with(new Cargo(content)));

    WeakReference<Object> discarded = Garbage.lend(new Object(), record);
    Garbage.assertCollected(Garbage.lend(new Object(), record), buffer);
    buffer.discard();

    Garbage.assertCollected(discarded, buffer);
  }
}
