package dev.colonnade.tests.queries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.Query;
import dev.colonnade.Schema;
import dev.colonnade.tests.fixture.DrawnQuery;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.HealthRef;
import dev.colonnade.tests.fixture.Living;
import dev.colonnade.tests.fixture.LivingQuery;
import dev.colonnade.tests.fixture.Material;
import dev.colonnade.tests.fixture.MoverQuery;
import dev.colonnade.tests.fixture.Position;
import dev.colonnade.tests.fixture.Sprite;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SnapshotsTest extends WorldFixture {
  @Component
  record RequiresSetup(int seed) {}

  @Component
  record SetupDone(int result) {}

  @Schema({RequiresSetup.class, SetupDone.class})
  interface Setup {}

  @Query
  interface Unprepared {
    Entity entity();

    RequiresSetup request();
  }

  @Test
  void aSnapshotCarriesValuesAcrossQueryWideChanges() {
    SetupWorld setup = SetupWorld.create();
    List<Entity> entities = Stream.generate(setup::spawn).limit(100).toList();
    entities.forEach(entity -> setup.addRequiresSetup(entity, entity.index()));
    UnpreparedQuery unprepared = new UnpreparedQuery(setup);

    UnpreparedQuery.Snapshot copy = unprepared.snapshot();
    setup.add(unprepared, new SetupDone(0));
    setup.removeRequiresSetup(unprepared);
    for (Unprepared row : copy) {
      setup.setSetupDone(row.entity(), row.request().seed() * 2);
    }

    assertThat(unprepared.isEmpty()).isTrue();
    assertThat(unprepared.snapshot().isEmpty()).isTrue();
    assertThat(copy.isEmpty()).isFalse();
    assertThat(entities)
        .allMatch(entity -> setup.getSetupDone(entity).result() == entity.index() * 2);
  }

  @Test
  void aSnapshotIsACopyInWalkOrderThatOutlivesItsEntities() {
    world.addFrozen(units(3).get(0));
    pendingUnit(3);
    List<Integer> walked = allPoints();
    EntityList handles = living.entities();
    LivingQuery.Snapshot copy = living.snapshot();
    Living second = copy.get(1);

    living.forEach(row -> row.health().points(-1));
    world.clear();

    assertThat(copy.size()).isEqualTo(4);
    assertThat(collect(copy, row -> row.health().points())).isEqualTo(walked);
    assertThat(collect(copy, Living::entity)).containsExactlyElementsOf(handles);
    assertThat(second.health().points()).isEqualTo(walked.get(1));
  }

  @Test
  void aSnapshotKeepsAbsentAndSharedValuesPerRow() {
    world.spawn(BULLET);
    world.addHealth(world.spawn(BULLET), 5);
    world.spawn(new Sprite(new Position(1, 0), new Material("oak")));
    world.spawn(new Sprite(new Position(2, 0), new Material("ash")));
    world.sync();
    MoverQuery.Snapshot movers = new MoverQuery(world).snapshot();
    DrawnQuery.Snapshot sprites = new DrawnQuery(world).snapshot();
    world.clear();

    assertThat(collect(movers, m -> m.health() == null ? -1 : m.health().points()))
        .containsExactlyInAnyOrder(-1, 5);
    assertThat(collect(sprites, s -> s.material().name() + s.position().x()))
        .containsExactlyInAnyOrder("oak1.0", "ash2.0");
  }

  @Test
  void aSnapshotsSettersThrowAndPointToTheWorld() {
    unit(1);
    HealthRef health = living.snapshot().get(0).health();

    assertThatExceptionOfType(UnsupportedOperationException.class)
        .isThrownBy(() -> health.points(2))
        .withMessageContaining("Write to the world");
    assertThatExceptionOfType(UnsupportedOperationException.class)
        .isThrownBy(() -> health.set(new Health(2)));
    assertThat(health.points()).isOne();
  }

  @Test
  void refillingReplacesTheContentsAndEndsEarlierCursors() {
    units(100);
    LivingQuery.Snapshot copy = living.snapshot();
    EntityList handles = living.entities();
    Living earlier = copy.get(0);
    world.clear();
    Entity only = unit(7);

    living.snapshot(copy);
    assertThat(living.entities(handles)).isSameAs(handles).containsExactly(only);
    assertThat(collect(copy, row -> row.health().points())).containsExactly(7);
    assertThatIllegalStateException().isThrownBy(earlier::health).withMessageContaining("refilled");
    assertThatExceptionOfType(IndexOutOfBoundsException.class).isThrownBy(() -> copy.get(1));
    assertThatExceptionOfType(IndexOutOfBoundsException.class).isThrownBy(() -> handles.get(1));
  }

  @Test
  void takingASnapshotIsNotASyncPoint() {
    HealthRef ref = world.healthRef(pendingUnit(1));

    assertThat(living.snapshot().size()).isEqualTo(living.entities().size()).isOne();
    assertThat(ref.points()).isOne();
  }

  @Test
  void aSnapshotsWalkIsReadOnlyAndEndsAtARefill() {
    units(2);
    LivingQuery.Snapshot copy = living.snapshot();
    Iterator<Living> walk = copy.iterator();
    HealthRef health = walk.next().health();
    assertThatExceptionOfType(UnsupportedOperationException.class)
        .isThrownBy(() -> health.points(2));

    living.snapshot(copy);
    assertThatIllegalStateException().isThrownBy(walk::next).withMessageContaining("refilled");
  }
}
