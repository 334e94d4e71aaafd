package dev.colonnade.tests.misuse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.tests.fixture.AnythingQuery;
import dev.colonnade.tests.fixture.Cargo;
import dev.colonnade.tests.fixture.Crate;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.Garbage;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.Weight;
import dev.colonnade.tests.fixture.WorldFixture;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Whatever was under way when a world was damaged, it is like a new one once it is cleared. */
class MendedStorageTest extends WorldFixture {
  @Test
  void itDoesWhatANewWorldDoes() throws Exception {
    List<Entity> old = leaveChangesPending();
    damageAndClear();

    assertThat(world.tables()).isEmpty();
    assertThat(old).noneMatch(world::isAlive);
    assertThat(play(world)).isEqualTo(play(GameWorld.create()));
  }

  @Test
  void itReusesEverySlotAndNoHandle() throws Exception {
    List<Entity> old = new ArrayList<>(units(200));
    old.subList(30, 200).forEach(world::destroy);
    // From here on, only the list of free slots knows of those versions.
    world.trim();
    old.add(world.createLocalCommands().spawn());
    old.add(world.commands().spawn());
    old.subList(0, 10).forEach(world::destroy);

    damageAndClear();
    EntityList issued = new EntityList();
    world.spawnMany(1_000, BULLET, issued);

    assertThat(issued).doesNotContainAnyElementsOf(old);
    assertThat(listOf(issued).stream().map(Entity::index).sorted())
        .containsExactlyElementsOf(IntStream.range(0, 1_000).boxed().toList());
  }

  @Test
  void itReusesTheRowsOfRemovedEdges() throws Exception {
    leaveChangesPending();
    damageAndClear();
    Entity unit = unit(1);
    likeAndUnlike(unit, 2);
    long before = Weight.of(world);

    likeAndUnlike(unit, 200);

    assertThat(Weight.of(world)).isEqualTo(before);
  }

  @Test
  void itKeepsNoObjectOfItsFormerEntities() throws Exception {
    Entity unit = unit(1);
    WeakReference<String> shared =
        Garbage.lend("oak" + unit, name -> world.addMaterial(unit, name));
    WeakReference<Object> staged = Garbage.lend(new Object(), cargo -> world.addCargo(unit, cargo));
    WeakReference<Object> spawned =
        Garbage.lend(new Object(), cargo -> world.spawn(new Crate(new Cargo(cargo))));

    damageAndClear();

    List.of(shared, staged, spawned).forEach(object -> Garbage.assertCollected(object, world));
  }

  private List<Entity> leaveChangesPending() {
    List<Entity> passing = units(30);
    passing.forEach(unit -> world.addMaterial(unit, unit.toString()));
    List<Entity> units = units(40);
    Entity crate = world.spawn(new Crate(new Cargo("ore")));
    for (Entity unit : units) {
      world.addVelocity(unit, 1, 1);
      world.addMaterial(unit, "m" + points(unit) % 8);
      units.subList(0, 5).forEach(target -> world.addLikes(unit, target, 1));
    }
    passing.forEach(world::destroy);
    world.sync();

    world.destroy(crate);
    units.subList(20, 40).forEach(world::removeMaterial);
    units.subList(10, 20).forEach(unit -> world.addStunned(unit, 1));
    units.subList(10, 20).forEach(unit -> world.setStunnedEnabled(unit, false));
    units.subList(5, 10).forEach(world::destroy);
    world.spawnMany(100, Unit.of(1));
    world.commands().spawnMany(3, BULLET);
    return units;
  }

  private void damageAndClear() throws Exception {
    Overflow.damage(world, this::changeWithoutSyncing);
    world.clear();
  }

  private void changeWithoutSyncing() {
    Entity entity = world.spawn(BULLET);
    world.addMaterial(entity, "passing");
    world.destroy(entity);
  }

  private void likeAndUnlike(Entity unit, int times) {
    for (int i = 0; i < times; i++) {
      world.addLikes(unit, unit, 1);
      world.removeLikes(unit, unit);
      world.sync();
    }
  }

  /** {@return what can be seen after a few changes, apart from handles} */
  private static List<Object> play(GameWorld world) {
    List<Entity> units = IntStream.range(0, 40).mapToObj(i -> world.spawn(Unit.of(i))).toList();
    for (int i = 0; i < units.size(); i++) {
      world.addMaterial(units.get(i), "m" + (units.size() - 1 - i));
      world.addStunned(units.get(i), i);
      world.addLikes(units.get(i), units.get(i / 2), i);
    }
    world.removeLikes(units.get(9), units.get(4));
    world.apply();
    world.addLikes(units.get(1), units.get(2), 99);

    List<Object> seen = new ArrayList<>(List.of(world.entityCount()));
    for (Entity unit : new AnythingQuery(world).entities()) {
      seen.add(
          List.of(world.getHealth(unit), world.getMaterial(unit), world.isStunnedEnabled(unit)));
      seen.add(catchThrowable(() -> world.getVelocity(unit)) != null);
      seen.add(collect(world.likesSources(unit), world::getHealth));
      for (Entity other : units) {
        seen.add(world.hasLikes(unit, other) ? world.getLikes(unit, other) : "no edge");
      }
    }
    return seen;
  }
}
