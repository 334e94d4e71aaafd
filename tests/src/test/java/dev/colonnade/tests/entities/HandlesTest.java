package dev.colonnade.tests.entities;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.Score;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class HandlesTest extends WorldFixture {
  @Test
  void noneIsAllZeroBitsAndNeverAlive() {
    Entity first = world.spawn();

    assertThat(Entity.NONE.bits()).isZero();
    assertThat(first).isNotEqualTo(Entity.NONE);
    assertThat(world.isAlive(Entity.NONE)).isFalse();
    assertThat(world.hasHealth(Entity.NONE)).isFalse();
    assertThat(world.destroy(Entity.NONE)).isFalse();
    assertThat(world.isAlive(new Entity(first.bits()))).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      longs = {
        -1,
        1,
        Long.MIN_VALUE,
        Long.MAX_VALUE,
        1L << 32,
        1L << 40 | 1,
        5L << 32 | 1,
        5L << 32
      })
  void bitsThatWereNeverIssuedAreDead(long bits) {
    Entity issued = unit(1);
    Entity forged = new Entity(bits == issued.bits() ? bits + 1 : bits);

    assertThat(world.isAlive(forged)).isFalse();
    assertThat(living.contains(forged)).isFalse();
    assertThat(living.get(forged)).isNull();
    assertThat(world.hasLikes(forged, issued)).isFalse();
    assertThat(world.destroy(forged)).isFalse();
    assertThatIllegalArgumentException().isThrownBy(() -> world.getHealth(forged));
    world.commands().addHealth(forged, 9);
    world.apply();
    assertThat(allPoints()).containsExactly(1);
  }

  @ParameterizedTest
  @EnumSource
  void destroyingTwiceThenSpawningTwiceGivesTwoEntities(Route route) {
    Entity old = unit(0);
    route.change(
        world,
        x -> {
          x.destroy(old);
          x.destroy(old);
        });
    route.change(
        world,
        x -> {
          x.spawn(Unit.of(1));
          x.spawn(Unit.of(2));
        });

    assertThat(living.entities()).hasSize(2).doesNotHaveDuplicates().doesNotContain(old);
    assertThat(allPoints()).containsExactly(1, 2);
  }

  @Test
  void anOldHandleDoesNotReachItsSlotsNextOccupant() {
    Entity old = deadEntity();
    Entity next = unit(7);

    assertThat(next.index()).isEqualTo(old.index());
    assertThat(next.version()).isGreaterThan(old.version());
    assertThat(world.hasHealth(old)).isFalse();
    assertThat(world.destroy(old)).isFalse();
    assertThatIllegalArgumentException().isThrownBy(() -> world.setHealth(old, 0));
    assertThat(points(next)).isEqualTo(7);
  }

  @Test
  void theNextVersionOfAFreeSlotIsDeadUntilItIsIssued() {
    Entity next = new Entity(deadEntity().bits() + 1);

    assertThat(world.isAlive(next)).isFalse();
    assertThat(world.destroy(next)).isFalse();
  }

  @Test
  void aSlotIsReusedOnlyAfterASyncPoint() {
    Entity old = unit(1);
    world.destroy(old);

    assertThat(world.spawn().index()).isNotEqualTo(old.index());
  }

  @Test
  void applyingOneOfTwoBuffersNeverIssuesAHandleTwice() {
    deadEntity();
    GameCommands a = world.createCommands();
    GameCommands b = world.createLocalCommands();
    Entity inA = a.spawn(Unit.of(1));
    Entity inB = b.spawn(Unit.of(2));
    world.apply(a);
    Entity direct = pendingUnit(3);
    assertThat(world.isAlive(inB)).isFalse();
    world.apply(b);

    assertThat(List.of(inA, inB, direct))
        .doesNotHaveDuplicates()
        .map(this::points)
        .containsExactly(1, 2, 3);
  }

  @Test
  void noHandleIsIssuedTwiceAcrossOpenBuffersDiscardsAndClears() {
    Random random = new Random(1);
    List<GameCommands> buffers =
        List.of(world.commands(), world.createCommands(), world.createLocalCommands());
    List<Entity> issued = new ArrayList<>(List.of(world.spawn()));
    for (int step = 0; step < 20_000; step++) {
      GameCommands buffer = buffers.get(random.nextInt(buffers.size()));
      switch (random.nextInt(8)) {
        case 0 -> world.apply(buffer);
        case 1 -> buffer.discard();
        case 2 -> issued.add(world.spawn());
        case 3 -> world.destroy(issued.get(issued.size() - 1));
        case 4 -> Route.SYSTEM.change(world, x -> issued.add(x.spawn()));
        default -> issued.add(buffer.spawn());
      }
      if (step % 500 == 0) {
        world.clear();
        world.trim();
      }
    }

    assertThat(new HashSet<>(issued)).hasSameSizeAs(issued).doesNotContain(Entity.NONE);
  }

  @ParameterizedTest
  @EnumSource
  void steadyChurnReusesSlots(Route route) {
    for (int tick = 0; tick < 100; tick++) {
      world.destroy(living);
      route.change(world, x -> x.spawnMany(100, Unit.of(1)));
    }

    assertThat(living.entities()).hasSize(100).allMatch(entity -> entity.index() < 1_000);
  }

  @Test
  void clearKillsEveryEntityAndKeepsSingletonsAndTime() {
    List<Entity> before = List.of(unit(1), pendingUnit(2));
    world.setScore(5);
    tickOnce();
    Entity pending = world.spawn();
    world.clear();

    assertThat(world.entityCount()).isZero();
    assertThat(units(3)).doesNotContainAnyElementsOf(before).doesNotContain(pending);
    assertThat(before).noneMatch(world::isAlive);
    assertThat(world.getScore()).isEqualTo(new Score(5));
    assertThat(world.time().tickCount()).isOne();
  }
}
