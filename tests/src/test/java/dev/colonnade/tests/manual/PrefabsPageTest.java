package dev.colonnade.tests.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.EntityPrefab;
import dev.colonnade.tests.manual.Data.Health;
import dev.colonnade.tests.manual.Data.Position;
import dev.colonnade.tests.manual.Data.Velocity;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The code of docs/prefabs.md. */
class PrefabsPageTest {
  private final GameWorld world = GameWorld.create();

  @Test
  void eachInstanceHasATurretOfItsOwn() {
    // @start region=prefab
    Entity model = world.spawn();
    world.addHealth(model, 10);
    world.attach(world.spawn(), model); // A turret.
    EntityPrefab ship = world.capture(model);
    world.destroy(model);

    Entity first = world.instantiate(ship);
    Entity second = world.instantiate(ship.with(new Position(3, 4)).without(Health.class));
    assertThat(world.childrenOf(second)).hasSize(1);
    // @end

    assertThat(world.getHealth(first).points()).isEqualTo(10);
    assertThat(world.hasHealth(second)).isFalse();
    assertThat(world.entityCount()).isEqualTo(4);
  }

  @Test
  void playerArrivesInAnotherZoneWithTheInventory() {
    GameWorld town = world;
    ArenaWorld arena = ArenaWorld.create();
    Entity player = town.spawn(Data.missile(9, 1));
    town.attach(town.spawn(), player);

    // @start region=prefab-zones
    EntityPrefab traveller = town.capture(player);
    town.destroy(player);
    Entity arrived = arena.commands().instantiate(traveller.with(new Position(0, 0)));
    // @end
    arena.apply();

    assertThat(town.entityCount()).isZero();
    assertThat(arena.getVelocity(arrived)).isEqualTo(new Velocity(1, 0));
    assertThat(arena.childrenOf(arrived)).hasSize(1);
  }

  @Test
  void savedPrefabIsReadBack(@TempDir Path folder) throws IOException {
    EntityPrefab ship = world.capture(world.spawn(Data.missile(9, 1)));

    // @start region=prefab-save
    ship.save(folder.resolve("ship.save"));
    EntityPrefab again = world.loadPrefab(folder.resolve("ship.save"));
    // @end

    assertThat(world.getPosition(world.instantiate(again))).isEqualTo(new Position(9, 0));
  }
}
