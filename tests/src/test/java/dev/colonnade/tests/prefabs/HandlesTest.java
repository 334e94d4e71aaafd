package dev.colonnade.tests.prefabs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.EntityPrefab;
import dev.colonnade.TableInfo;
import dev.colonnade.tests.fixture.Follows;
import dev.colonnade.tests.fixture.Frozen;
import dev.colonnade.tests.fixture.Position;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.prefabs.Zone.Squad;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What becomes of the handles in a prefab's values. */
class HandlesTest extends PrefabFixture {
  private final Entity outsider = unit(0);
  private final Entity first = unit(1);
  private final Entity second = unit(2);

  @ParameterizedTest
  @EnumSource
  void thoseOfItsOwnEntitiesNameEachInstancesEvenInACycle(Route route) {
    mention(first, second);
    mention(second, first);
    EntityPrefab prefab = capture(first, second);

    for (ZoneWorld host : List.of(world, world, crowdedWorld())) {
      List<Entity> pair = instantiate(route, host, prefab);

      assertThat(mentions(host, pair.get(0))).containsOnly(pair.get(1));
      assertThat(mentions(host, pair.get(1))).containsOnly(pair.get(0));
    }
  }

  @Test
  void anEntityThatNamesItselfDoesSoInEachInstance() {
    mention(first, first);
    EntityPrefab prefab = world.capture(first);

    List<Entity> copies = List.of(world.instantiate(prefab), world.instantiate(prefab));
    world.sync();

    assertThat(copies).allSatisfy(copy -> assertThat(mentions(world, copy)).containsOnly(copy));
  }

  @ParameterizedTest
  @EnumSource
  void anOutsidersIsKeptAtHomeAndIsNoneInAnotherWorld(Route route) {
    mention(first, outsider);
    EntityPrefab prefab = world.capture(first);
    ZoneWorld other = crowdedWorld();

    assertThat(other.isAlive(outsider)).as("the same bits name a stranger there").isTrue();
    assertThat(mentions(other, instantiate(route, other, prefab).get(0))).containsOnly(Entity.NONE);
    assertThat(mentions(world, instantiate(route, world, prefab).get(0))).containsOnly(outsider);
  }

  @Test
  void anOutsidersIsNoneAfterASaveEvenAtHome() throws IOException {
    // In the save, the prefab's one entity has the bits of this outsider.
    mention(first, outsider);

    Entity copy = world.instantiate(world.loadPrefab(in(save(world.capture(first)))));

    assertThat(mentions(world, copy)).containsOnly(Entity.NONE);
  }

  @Test
  void aDeadOneIsNotTakenForTheMemberThatHasItsSlot() {
    world.destroy(outsider);
    world.sync();
    Entity heir = unit(3);
    mention(heir, outsider);

    Entity copy = world.instantiate(world.capture(heir));

    assertThat(heir.index()).isEqualTo(outsider.index());
    assertThat(mentions(world, copy)).containsOnly(outsider);
  }

  @Test
  void sharedValuesThatDifferOnlyInOutsidersBecomeOneInAnotherWorld() {
    world.addSquad(first, "red", outsider);
    world.addSquad(second, "red", unit(3));
    ZoneWorld other = ZoneWorld.create();

    other.instantiate(capture(first, second));
    other.sync();

    assertThat(other.tables()).extracting(TableInfo::rows).containsExactly(2);
  }

  @Test
  void oneGivenToWithIsKeptInEveryWorldEvenIfItNamesAMember() {
    mention(first, second);
    mention(second, first);
    EntityPrefab prefab =
        capture(first, second).with(new Follows(second)).with(new Squad("red", outsider));

    for (ZoneWorld host : List.of(world, crowdedWorld())) {
      List<Entity> pair = instantiate(host, prefab);

      assertThat(mentions(host, pair.get(0))).containsExactly(second, outsider, pair.get(1));
      assertThat(mentions(host, pair.get(1))).containsOnly(pair.get(0));
    }
  }

  @Test
  void oneGivenToWithIsNoneAfterASave() throws IOException {
    EntityPrefab prefab = capture(first, second).with(new Follows(first));

    Entity copy = world.instantiate(world.loadPrefab(in(save(prefab))));

    assertThat(world.getFollows(copy).leader()).isEqualTo(Entity.NONE);
  }

  @Test
  void withAndWithoutKeepAPrefabsHome() {
    mention(first, outsider);

    Entity copy =
        world.instantiate(world.capture(first).with(new Frozen()).without(Position.class));

    assertThat(mentions(world, copy)).containsOnly(outsider);
  }

  /** Puts a handle in a component, a shared component and the payload of an edge. */
  private void mention(Entity entity, Entity mentioned) {
    world.addFollows(entity, mentioned);
    world.addSquad(entity, "red", mentioned);
    world.addKnows(entity, entity, 1, mentioned);
  }

  private static List<Entity> mentions(ZoneWorld world, Entity entity) {
    return List.of(
        world.getFollows(entity).leader(),
        world.getSquad(entity).leader(),
        world.getKnows(entity, entity).through());
  }
}
