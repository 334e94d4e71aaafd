package dev.colonnade.tests.prefabs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.EntityPrefab;
import dev.colonnade.tests.fixture.Frozen;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.LivingQuery;
import dev.colonnade.tests.fixture.Route;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Prefabs of one entity, which are spawned as a bundle is. */
class LoneInstancesTest extends PrefabFixture {
  private final EntityPrefab seven = capture(unit(7));
  private final EntityPrefab eight = capture(unit(8));

  @ParameterizedTest
  @EnumSource
  void theInstanceIsListedAndHooksHearOfItAlone(Route route) {
    List<Entity> heard = new ArrayList<>();
    world.onAddHealth((entity, health) -> heard.add(entity));

    List<Entity> instance = instantiate(route, world, seven);

    assertThat(points(world, instance)).containsExactly(7);
    assertThat(heard).isEqualTo(instance);
  }

  @Test
  void aBatchHasOnlyItsOwnInstancesAfterALongerOne() {
    GameCommands buffer = world.createLocalCommands();
    int expected = world.entityCount();
    for (int count = 9; count > 0; count--) {
      for (int i = 0; i < count; i++) {
        buffer.instantiate(seven);
      }
      world.apply(buffer);
      expected += count;

      assertThat(new LivingQuery(world).count()).isEqualTo(expected);
    }
  }

  @Test
  void recordedInstancesOfTwoPrefabsKeepTheirValuesAndTheirTurnAmongOtherCommands() {
    GameCommands buffer = world.commands();
    List<Entity> made = new ArrayList<>();
    made.add(buffer.instantiate(seven));
    buffer.add(new LivingQuery(world), new Frozen());
    for (EntityPrefab prefab : List.of(seven, seven, eight, eight, seven)) {
      made.add(buffer.instantiate(prefab));
    }

    world.apply();

    assertThat(points(world, made)).containsExactly(7, 7, 7, 8, 8, 7);
    assertThat(made).filteredOn(world::hasFrozen).containsExactly(made.get(0));
  }
}
