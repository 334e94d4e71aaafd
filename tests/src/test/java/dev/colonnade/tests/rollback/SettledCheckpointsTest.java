package dev.colonnade.tests.rollback;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import dev.colonnade.dynamic.DynamicWorld;
import dev.colonnade.tests.fixture.HealthRef;
import dev.colonnade.tests.fixture.Living;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.WorldFixture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Checkpoints that a tool takes without a sync point. */
class SettledCheckpointsTest extends WorldFixture {
  private final DynamicWorld door = DynamicWorld.of(world);

  @Test
  void itSavesAndRestoresAsTheWorldWouldWithWritesSwitchesAndRecordedSpawnsWaiting()
      throws IOException {
    List<Entity> units = units(3);
    world.addStunned(units.get(0), 1);
    world.addLikes(units.get(0), units.get(1), 2);
    world.sync();
    world.setHealth(units.get(1), 9);
    world.setStunnedEnabled(units.get(0), false);
    Entity recorded = world.commands().spawn(Unit.of(5));

    Checkpoint checkpoint = door.checkpointIfSettled();

    ByteArrayOutputStream ofCheckpoint = new ByteArrayOutputStream();
    ByteArrayOutputStream ofWorld = new ByteArrayOutputStream();
    checkpoint.save(ofCheckpoint);
    world.save(ofWorld);
    assertThat(ofCheckpoint.toByteArray()).isEqualTo(ofWorld.toByteArray());
    long checksum = world.checksum();
    world.apply();
    assertThat(points(recorded)).isEqualTo(5);
    world.restore(checkpoint);
    assertThat(world.checksum()).isEqualTo(checksum);
  }

  @Test
  void aWriteThatHooksHaveYetToHearIsCopiedAndStillHeardOnceAtTheNextSyncPoint() {
    Entity unit = unit(1);
    List<String> heard = new ArrayList<>();
    world.onChangeHealth((entity, old, value) -> heard.add(old.points() + ">" + value.points()));
    world.setHealth(unit, 2);

    Checkpoint checkpoint = door.checkpointIfSettled();
    world.setHealth(unit, 3);

    assertThat(heard).isEmpty();
    world.restore(checkpoint);
    assertThat(heard).containsExactly("1>3");
    assertThat(points(unit)).isEqualTo(2);
  }

  @Test
  void aWalkAndARefGoOnAfterIt() {
    HealthRef first = world.healthRef(units(3).get(0));

    for (Living row : living) {
      assertThat(door.checkpointIfSettled()).isNotNull();
      row.health().points(row.health().points() + 10);
    }

    assertThat(first.points()).isEqualTo(10);
    assertThat(allPoints()).containsExactly(10, 11, 12);
  }

  @Test
  void itDoesNotHastenTheDropOfAnEmptyTable() {
    deadEntity();

    for (int i = 0; i < 2_000; i++) {
      assertThat(door.checkpointIfSettled()).isNotNull();
    }
    world.sync();

    assertThat(world.tables()).hasSize(1);
  }

  @Test
  void thereIsNoneFromAStructuralChangeUntilTheNextSyncPoint() {
    List<Entity> units = units(2);
    List<Runnable> changes =
        List.of(
            world::spawn,
            () -> world.addFrozen(units.get(0)),
            () -> world.addLikes(units.get(0), units.get(1), 1),
            () -> world.removeLikes(units.get(0), units.get(1)),
            () -> world.destroy(units.get(1)));

    for (Runnable change : changes) {
      change.run();
      assertThat(door.checkpointIfSettled()).isNull();
      world.sync();
      assertThat(door.checkpointIfSettled()).isNotNull();
    }
  }

  @Test
  void aRunSystemGetsOneButCodeThatMayHaveNoSyncPointDoesNot() {
    List<String> served = new ArrayList<>();
    List<String> refused = new ArrayList<>();
    Consumer<String> ask = who -> (door.checkpointIfSettled() == null ? refused : served).add(who);
    world.onAddHealth((entity, health) -> ask.accept("hook"));

    unit(1);
    tickOnce(
        Tasks.forEach((entity, health, x) -> ask.accept("each")),
        Tasks.recordingInParallel(x -> ask.accept("parallel")),
        Tasks.running(() -> ask.accept("run")));

    assertThat(refused).containsExactly("hook", "each", "parallel");
    assertThat(served).containsExactly("run");
  }
}
