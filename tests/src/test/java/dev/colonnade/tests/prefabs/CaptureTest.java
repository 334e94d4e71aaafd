package dev.colonnade.tests.prefabs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityPrefab;
import dev.colonnade.TableInfo;
import dev.colonnade.tests.fixture.HealthRef;
import dev.colonnade.tests.fixture.HookLog;
import dev.colonnade.tests.fixture.Material;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.Velocity;
import dev.colonnade.tests.prefabs.Zone.Label;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CaptureTest extends PrefabFixture {
  @Test
  void aRootBringsWhatItsDestructionWouldTakeInThatOrder() {
    List<Entity> units = IntStream.range(0, 7).mapToObj(this::unit).toList();
    Entity root = units.get(3);
    world.attach(root, units.get(6));
    world.attach(units.get(5), root);
    world.attach(units.get(0), units.get(5));
    world.attach(units.get(1), root);
    world.addOwnedBy(units.get(2), root);
    world.addOwnedBy(units.get(2), units.get(0));
    world.addOwnedBy(root, units.get(2));
    world.addLikes(units.get(4), root, 1);
    world.sync();
    List<Integer> destroyed = new ArrayList<>();
    world.onRemoveHealth((entity, health) -> destroyed.add(health.points()));

    EntityPrefab prefab = world.capture(root);
    world.destroy(root);
    world.sync();

    assertThat(points(world, instantiate(world, prefab)))
        .containsExactly(3, 5, 1, 2, 0)
        .isEqualTo(destroyed);
  }

  @Test
  void aListBringsExactlyItsEntitiesInItsOrder() {
    Entity first = unit(1);
    Entity second = unit(2);
    Entity third = unit(3);
    world.addFrozen(second);
    world.attach(unit(4), first);

    EntityPrefab prefab = capture(third, second, first);
    List<Entity> copies = instantiate(world, prefab);

    assertThat(prefab.size()).isEqualTo(3);
    assertThat(points(world, copies)).containsExactly(3, 2, 1);
    assertThat(copies).isSorted();
    assertThat(world.childrenOf(copies.get(2))).isEmpty();
  }

  @Test
  void edgesWithAnEndOutsideAreLeftOut() {
    Entity outsider = unit(0);
    Entity member = unit(1);
    world.attach(member, outsider);
    world.addLikes(member, outsider, 1);
    world.addTargeting(outsider, member, 1);

    Entity copy = world.instantiate(world.capture(member));
    world.sync();

    assertThat(world.parentOf(copy)).isEqualTo(Entity.NONE);
    assertThat(world.likesTargets(copy)).isEmpty();
    assertThat(world.targetingSources(copy)).isEmpty();
    assertThat(world.tables())
        .filteredOn(table -> table.components().equals(List.of("Health", "Position")))
        .extracting(TableInfo::rows)
        .containsExactly(1);
  }

  @Test
  void whatIsTransientIsLeftOutOrHasItsDefault() {
    Entity watcher = unit(1);
    Entity watched = unit(2);
    world.addGlow(watcher, 5);
    world.addLabel(watcher, "guard", 40);
    world.addCargo(watcher, new Object());
    world.addSees(watcher, watched);

    List<Entity> copies = instantiate(world, capture(watcher, watched));

    assertThat(world.hasGlow(copies.get(0))).isFalse();
    assertThat(world.getLabel(copies.get(0))).isEqualTo(new Label("guard", 7));
    assertThat(world.getCargo(copies.get(0)).content()).isNull();
    assertThat(world.seesTargets(copies.get(0))).isEmpty();
    assertThat(world.getLabel(watcher).width()).isEqualTo(40);
  }

  @Test
  void aTransientCascadeBringsItsSourceButNotItsEdge() {
    Entity watched = unit(1);
    world.addSees(unit(2), watched);

    List<Entity> copies = instantiate(world, world.capture(watched));

    assertThat(points(world, copies)).containsExactly(1, 2);
    assertThat(world.seesSources(copies.get(0))).isEmpty();
  }

  @Test
  void aReferenceNeedsNoCodecAndIsCopiedShallowly() {
    Object connection = new Object();
    Entity entity = unit(1);
    world.addSocket(entity, connection);

    Entity copy = world.instantiate(world.capture(entity));

    assertThat(world.getSocket(copy).connection()).isSameAs(connection);
  }

  @Test
  void changesThatArePendingAreCapturedAndRecordedOnesAreNot() {
    Entity entity = unit(1);
    world.addStunned(entity, 2);
    world.addMaterial(entity, "oak");
    world.sync();
    world.removePosition(entity);
    world.addVelocity(entity, 3, 4);
    world.addMaterial(entity, "ash");
    world.setStunnedEnabled(entity, false);
    world.attach(unit(5), entity);
    world.commands().addFrozen(entity);

    List<Entity> copies = instantiate(world, world.capture(entity));
    Entity copy = copies.get(0);

    assertThat(points(world, copies)).containsExactly(1, 5);
    assertThat(world.hasPosition(copy)).isFalse();
    assertThat(world.getVelocity(copy)).isEqualTo(new Velocity(3, 4));
    assertThat(world.getMaterial(copy)).isEqualTo(new Material("ash"));
    assertThat(world.isStunnedEnabled(copy)).isFalse();
    assertThat(world.hasFrozen(copy)).isFalse();
  }

  @Test
  void capturingSavingAndLoadingAPrefabAreNoSyncPoints() throws IOException {
    List<HookLog.Event> log = HookLog.of(world);
    Entity entity = unit(1);
    HealthRef health = world.healthRef(entity);

    world.loadPrefab(in(save(world.capture(entity))));
    capture(entity);
    health.points(2);

    assertThat(log).isEmpty();
    assertThat(world.getHealth(entity).points()).isEqualTo(2);
  }

  @Test
  void aPrefabStaysAsItWasWhateverHappensToItsEntitiesItsListAndItsInstances() throws IOException {
    Entity parent = unit(1);
    Entity child = unit(2);
    world.attach(child, parent);
    world.addLikes(parent, child, 3);
    world.addFollows(child, parent);
    world.addStunned(parent, 4);
    EntityList list = listOf(parent, child);
    EntityPrefab prefab = world.capture(list);
    byte[] before = save(prefab);

    list.clear();
    for (List<Entity> pair : List.of(List.of(parent, child), instantiate(world, prefab))) {
      world.setHealth(pair.get(0), 9);
      world.setLikes(pair.get(0), pair.get(1), 9);
      world.setStunnedEnabled(pair.get(0), false);
    }
    world.clear();
    world.trim();

    assertThat(save(prefab)).isEqualTo(before);
    assertThat(points(world, instantiate(world, prefab))).containsExactly(1, 2);
  }

  @Test
  void aChainOfAHundredThousandIsCapturedSavedAndInstantiated() throws IOException {
    int depth = 100_000;
    Entity bottom = unit(depth - 1);
    Entity top = bottom;
    for (int points = depth - 2; points >= 0; points--) {
      Entity parent = unit(points);
      world.attach(top, parent);
      top = parent;
    }

    EntityPrefab chain = world.loadPrefab(in(save(world.capture(top))));
    List<Entity> copies = instantiate(Route.LOCAL_BUFFER, world, chain);

    assertThat(points(world, copies)).isEqualTo(IntStream.range(0, depth).boxed().toList());
    assertThat(world.ancestorsOf(copies.get(depth - 1)).size()).isEqualTo(depth - 1);
    world.destroy(copies.get(0));
    assertThat(world.entityCount()).isEqualTo(depth);
  }
}
