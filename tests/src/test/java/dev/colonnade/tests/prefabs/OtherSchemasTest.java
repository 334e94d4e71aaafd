package dev.colonnade.tests.prefabs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.Changes;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.EntityPrefab;
import dev.colonnade.Schema;
import dev.colonnade.tests.fixture.Follows;
import dev.colonnade.tests.fixture.Frozen;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.Likes;
import dev.colonnade.tests.fixture.Material;
import dev.colonnade.tests.fixture.OwnedBy;
import dev.colonnade.tests.fixture.Stunned;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.prefabs.Zone.Squad;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class OtherSchemasTest extends PrefabFixture {
  @Component
  record Air(int breaths) {}

  /** Shares some types with {@link Zone}, in another order and among others. */
  @Schema({
    Squad.class,
    Air.class,
    Likes.class,
    Stunned.class,
    Follows.class,
    OwnedBy.class,
    Unit.class
  })
  interface Cave {}

  private final CaveWorld cave = CaveWorld.create();

  @Test
  void aPlayerChangesZonesAndComesBackWithGearEdgesAndEnableBits() throws IOException {
    Entity player = unit(100);
    Entity sword = unit(5);
    Entity pet = unit(20);
    world.attach(sword, player);
    world.addOwnedBy(pet, player);
    world.addLikes(pet, sword, 3);
    world.addFollows(pet, player);
    world.addSquad(pet, "party", player);
    world.addStunned(player, 2);
    world.setStunnedEnabled(player, false);
    EntityPrefab leaving = world.capture(player);
    world.destroy(player);
    cave.spawnMany(10, Unit.of(1));

    List<Entity> party = instantiate(cave, leaving);
    cave.addAir(party.get(0), 9);
    Entity returned = world.instantiate(cave.capture(party.get(0)).without(Air.class));

    assertThat(cave.childrenOf(party.get(0))).containsExactly(party.get(1));
    assertThat(cave.getLikes(party.get(2), party.get(1))).isEqualTo(new Likes(3));
    assertThat(cave.getSquad(party.get(2)).leader()).isEqualTo(party.get(0));
    assertThat(cave.isStunnedEnabled(party.get(0))).isFalse();
    assertThat(save(world.capture(returned))).isEqualTo(save(leaving));
  }

  @Test
  void aMissingComponentSharedComponentOrRelationIsNamedAndNothingChanges() {
    Map<String, Consumer<Entity>> extras =
        Map.of(
            "Frozen", world::addFrozen,
            "Material", entity -> world.addMaterial(entity, "oak"),
            "Targeting", entity -> world.addTargeting(entity, entity, 1));
    long before = cave.checksum();

    extras.forEach(
        (name, extra) -> {
          Entity last = unit(2);
          extra.accept(last);
          EntityPrefab prefab = capture(unit(1), last);
          for (Changes x : List.of(cave, cave.commands(), cave.createLocalCommands())) {
            assertThatIllegalArgumentException()
                .isThrownBy(() -> x.instantiate(prefab))
                .withMessageContainingAll(name, "Cave");
          }
        });
    cave.apply();

    assertThat(cave.checksum()).isEqualTo(before);
  }

  @Test
  void aBudgetRejectsAPrefabWithAMissingTypeAndGoesOn() {
    CaveCommands inbox = cave.createCommands(10);

    assertThat(inbox.instantiate(family(3).with(new Frozen()))).isEqualTo(Entity.NONE);
    inbox.instantiate(family(2));
    cave.apply(inbox);

    assertThat(inbox.stats().rejectedCount()).isOne();
    assertThat(cave.entityCount()).isEqualTo(2);
  }

  @Test
  void aTypeThatWasLeftOutOrRemovedIsNotMissed() throws IOException {
    Entity player = unit(1);
    world.addGlow(player, 1);
    world.addTargeting(player, unit(2), 1);
    world.addMaterial(player, "oak");
    world.addFrozen(player);
    EntityPrefab captured = world.capture(player);

    for (EntityPrefab prefab : List.of(captured, world.loadPrefab(in(save(captured))))) {
      Entity copy = cave.instantiate(prefab.without(Material.class).without(Frozen.class));
      cave.sync();

      assertThat(cave.getHealth(copy)).isEqualTo(new Health(1));
    }
  }

  @Test
  void withTakesOnlyComponentsOfTheSchemaThatMadeThePrefab() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> family(1).with(new Air(1)))
        .withMessageContainingAll("Air", "Zone");
  }
}
