package dev.colonnade.tests.prefabs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.EntityPrefab;
import dev.colonnade.TableInfo;
import dev.colonnade.tests.fixture.DrawnQuery;
import dev.colonnade.tests.fixture.Frozen;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.Material;
import dev.colonnade.tests.fixture.Position;
import dev.colonnade.tests.fixture.Sprite;
import dev.colonnade.tests.fixture.Stunned;
import dev.colonnade.tests.prefabs.Zone.Glow;
import dev.colonnade.tests.prefabs.Zone.Label;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The prefabs that {@code with} and {@code without} make. */
class VariantsTest extends PrefabFixture {
  @Test
  void onlyTheFirstEntityOfTheNewPrefabChanges() {
    Entity low = unit(1);
    Entity high = unit(2);
    EntityPrefab original = capture(high, low);

    EntityPrefab variant = original.with(new Health(9)).with(new Frozen()).without(Position.class);
    List<Entity> changed = instantiate(world, variant);
    List<Entity> plain = instantiate(world, original);

    assertThat(points(world, changed)).containsExactly(9, 1);
    assertThat(changed).map(world::hasFrozen).containsExactly(true, false);
    assertThat(changed).map(world::hasPosition).containsExactly(false, true);
    assertThat(points(world, plain)).containsExactly(2, 1);
    assertThat(plain).allMatch(world::hasPosition).noneMatch(world::hasFrozen);
  }

  @Test
  void theFirstEntityOfASaveChangesThoughItLiesAmidOthersInItsTable() throws IOException {
    List<Entity> units = IntStream.range(0, 3).mapToObj(this::unit).toList();
    for (int index : new int[] {1, 0, 2}) {
      world.addStunned(units.get(index), index);
      world.setStunnedEnabled(units.get(index), index == 1);
      world.addFollows(units.get(index), units.get((index + 1) % 3));
      world.sync();
    }
    ByteArrayOutputStream save = new ByteArrayOutputStream();
    world.save(save);

    List<Entity> copies =
        instantiate(world, world.loadPrefab(in(save.toByteArray())).with(new Stunned(9)));

    assertThat(copies).map(copy -> world.getStunned(copy).ticks()).containsExactly(9, 1, 2);
    assertThat(copies).map(world::isStunnedEnabled).containsExactly(false, true, false);
    assertThat(copies)
        .map(copy -> world.getFollows(copy).leader())
        .containsExactly(copies.get(1), copies.get(2), copies.get(0));
  }

  @Test
  void aReplacedValueKeepsItsEnableBitAndANewOneStartsEnabled() {
    Entity entity = unit(1);
    world.addStunned(entity, 1);
    world.setStunnedEnabled(entity, false);
    EntityPrefab prefab = world.capture(entity);

    Entity replaced = world.instantiate(prefab.with(new Stunned(2)));
    Entity renewed = world.instantiate(prefab.without(Stunned.class).with(new Stunned(3)));

    assertThat(world.getStunned(replaced).ticks()).isEqualTo(2);
    assertThat(world.isStunnedEnabled(replaced)).isFalse();
    assertThat(world.isStunnedEnabled(renewed)).isTrue();
  }

  @Test
  void aSharedValuePutsTheFirstEntityInItsOwnTableAndLeavesNoOtherBehind() throws IOException {
    Entity sprite = world.spawn(new Sprite(new Position(1, 2), new Material("oak")));
    EntityPrefab prefab = world.loadPrefab(in(save(world.capture(sprite))));
    ZoneWorld host = ZoneWorld.create();
    Entity neighbour = host.spawn(new Sprite(new Position(3, 4), new Material("ash")));

    Entity copy = host.instantiate(prefab.with(new Material("ash")));
    host.sync();

    assertThat(new DrawnQuery(host).entities()).containsExactly(neighbour, copy);
    assertThat(host.tables()).extracting(TableInfo::rows).containsExactly(2);
  }

  @Test
  void removingWhatIsAbsentChangesNothing() throws IOException {
    EntityPrefab prefab = family(3);

    assertThat(save(prefab.without(Frozen.class))).isEqualTo(save(prefab));
  }

  @Test
  void aFirstEntityWithNoComponentLeftKeepsItsEdges() {
    List<Entity> copies =
        instantiate(world, family(2).without(Health.class).without(Position.class));
    world.sync();

    assertThat(world.hasHealth(copies.get(0))).isFalse();
    assertThat(world.childrenOf(copies.get(0))).containsExactly(copies.get(1));
  }

  @Test
  void transientDataGivenToWithReachesInstancesButNoSave() throws IOException {
    EntityPrefab prefab = family(1).with(new Glow(3)).with(new Label("guard", 40));

    Entity direct = world.instantiate(prefab);
    Entity loaded = world.instantiate(world.loadPrefab(in(save(prefab))));

    assertThat(world.getGlow(direct)).isEqualTo(new Glow(3));
    assertThat(world.getLabel(direct).width()).isEqualTo(40);
    assertThat(world.hasGlow(loaded)).isFalse();
    assertThat(world.getLabel(loaded).width()).isEqualTo(7);
  }
}
