package dev.colonnade.tests.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.Likes;
import dev.colonnade.tests.fixture.Material;
import dev.colonnade.tests.fixture.Position;
import dev.colonnade.tests.fixture.Sprite;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.Velocity;
import dev.colonnade.tests.fixture.WorldDump;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.List;
import org.junit.jupiter.api.Test;

class BuffersTest extends WorldFixture {
  private final GameCommands buffer = world.createCommands();

  @Test
  void aCommandDoesNothingUntilItsOwnBufferIsApplied() {
    Entity entity = unit(1);
    buffer.addHealth(entity, 2);
    world.commands().addFrozen(entity);

    world.sync();
    assertThat(world.hasFrozen(entity)).isFalse();
    world.apply();
    assertThat(world.hasFrozen(entity)).isTrue();
    assertThat(points(entity)).isOne();
    world.apply(buffer);
    assertThat(points(entity)).isEqualTo(2);
  }

  @Test
  void buffersTakeEffectInTheOrderAppliedAndOnlyOnce() {
    Entity entity = unit(0);
    GameCommands later = world.createLocalCommands();
    buffer.addHealth(entity, 1);
    later.addHealth(entity, 2);

    world.apply(later);
    world.apply(buffer);
    world.apply(later);

    assertThat(points(entity)).isOne();
  }

  @Test
  void changesMadeOnTheWorldComeBeforeTheReplay() {
    Entity entity = unit(0);
    buffer.addVelocity(entity, 1, 1);
    buffer.removeFrozen(entity);
    world.addVelocity(entity, 2, 2);
    world.addFrozen(entity);
    world.apply(buffer);

    assertThat(world.getVelocity(entity)).isEqualTo(new Velocity(1, 1));
    assertThat(world.hasFrozen(entity)).isFalse();
  }

  @Test
  void aRecordedSpawnIsDeadUntilReplayedYetUsableInCommandsAndComponents() {
    Entity follower = unit(0);
    Entity leader = buffer.spawn();
    buffer.addHealth(leader, 7);
    world.addFollows(follower, leader);

    assertThat(world.isAlive(leader)).isFalse();
    assertThat(world.destroy(leader)).isFalse();
    assertThat(world.entityCount()).isOne();
    assertThatIllegalArgumentException().isThrownBy(() -> world.addFrozen(leader));

    world.apply(buffer);
    assertThat(points(world.getFollows(follower).leader())).isEqualTo(7);
  }

  @Test
  void aCommandOnAnotherBuffersUnappliedSpawnIsSkipped() {
    Entity reserved = buffer.spawn();
    world.commands().addHealth(reserved, 1);
    world.commands().destroy(reserved);
    world.apply();
    world.apply(buffer);

    assertThat(world.commands().stats().skippedCount()).isOne();
    assertThat(world.isAlive(reserved)).isTrue();
    assertThat(world.hasHealth(reserved)).isFalse();
  }

  @Test
  void aDiscardedSpawnStaysDeadForGood() {
    Entity kept = unit(1);
    Entity discarded = buffer.spawn(Unit.of(-1));
    buffer.destroy(kept);
    buffer.discard();
    buffer.spawnMany(1_000, Unit.of(3));
    world.apply(buffer);
    units(1_000);

    assertThat(world.isAlive(discarded)).isFalse();
    assertThat(allPoints()).hasSize(2_001).doesNotContain(-1);
    assertThat(world.isAlive(kept)).isTrue();
  }

  @Test
  void anAddToADestroyedEntityIsSkippedAndTheNextAddGetsItsOwnValue() {
    Entity e = unit(0);
    Entity f = unit(0);
    buffer.destroy(e);
    buffer.addVelocity(e, 1, 1);
    buffer.addVelocity(f, 2, 2);
    world.apply(buffer);

    assertThat(buffer.stats().skippedCount()).isOne();
    assertThat(world.getVelocity(f)).isEqualTo(new Velocity(2, 2));
  }

  @Test
  void everyKindOfCommandOnADeadEntityIsSkippedWholeAndCounted() {
    Entity dead = deadEntity();
    Entity alive = unit(1);
    Entity other = unit(2);
    buffer.add(dead, BULLET);
    buffer.addMaterial(dead, "lost");
    buffer.removeHealth(dead);
    buffer.setStunnedEnabled(dead, false);
    buffer.addLikes(dead, alive, 1);
    buffer.addLikes(alive, dead, 2);
    buffer.removeLikes(alive, dead);
    buffer.attach(alive, dead);
    buffer.detach(dead);
    buffer.add(alive, new Sprite(new Position(8, 9), new Material("kept")));
    buffer.addLikes(alive, other, 3);
    world.apply(buffer);

    assertThat(buffer.stats().skippedCount()).isEqualTo(9);
    assertThat(world.getPosition(alive)).isEqualTo(new Position(8, 9));
    assertThat(world.getMaterial(alive)).isEqualTo(new Material("kept"));
    assertThat(world.likesTargets(alive)).containsExactly(other);
    assertThat(world.getLikes(alive, other)).isEqualTo(new Likes(3));
  }

  @Test
  void destroyingADeadEntityIsNotALoss() {
    assertThat(buffer.destroy(deadEntity())).isTrue();
    world.apply(buffer);

    assertThat(buffer.stats().skippedCount()).isZero();
  }

  @Test
  void aBufferReusedForBatchesOfVeryDifferentSizesActsLikeAFreshOne() {
    GameWorld twin = GameWorld.create();
    for (int size : new int[] {3, 5_000, 1, 0, 700, 2}) {
      recordBatch(buffer, size);
      world.apply(buffer);
      GameCommands fresh = twin.createCommands();
      recordBatch(fresh, size);
      twin.apply(fresh);

      assertThat(WorldDump.of(world)).isEqualTo(WorldDump.of(twin));
    }
  }

  @Test
  void clearVoidsEveryBuffersCommands() {
    List<GameCommands> buffers = List.of(world.commands(), buffer, world.createLocalCommands(5));
    List<Entity> voided = buffers.stream().map(each -> each.spawn(Unit.of(1))).toList();
    world.clear();

    for (GameCommands each : buffers) {
      assertThat(each.stats().isEmpty()).isTrue();
      each.spawn(Unit.of(2));
      world.apply(each);
    }

    assertThat(allPoints()).containsExactly(2, 2, 2);
    assertThat(voided).noneMatch(world::isAlive);
  }

  @Test
  void trimKeepsTheCommandsThatAreWaiting() {
    world.commands().spawn(Unit.of(4));
    world.trim();
    world.apply();

    assertThat(allPoints()).containsExactly(4);
  }

  private static void recordBatch(GameCommands commands, int size) {
    for (int i = 0; i < size; i++) {
      Entity entity = commands.spawn(Unit.of(size + i));
      if (size % 2 == 0) {
        commands.addVelocity(entity, i, size);
      } else {
        commands.addStunned(entity, i);
      }
    }
  }
}
