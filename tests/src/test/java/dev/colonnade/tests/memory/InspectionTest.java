package dev.colonnade.tests.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ChildOfView;
import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.TableInfo;
import dev.colonnade.tests.fixture.HealthRef;
import dev.colonnade.tests.fixture.Material;
import dev.colonnade.tests.fixture.MoverQuery;
import dev.colonnade.tests.fixture.Position;
import dev.colonnade.tests.fixture.Sprite;
import dev.colonnade.tests.fixture.TargetingView;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.WorldDump;
import dev.colonnade.tests.fixture.WorldFixture;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InspectionTest extends WorldFixture {
  @Test
  void anEntitysDescriptionShowsItsValuesBitsAndEdges() {
    Entity target = unit(0);
    Entity entity = pendingUnit(42);
    world.addStunned(entity, 1);
    world.setStunnedEnabled(entity, false);
    world.addLikes(entity, target, 7);

    assertThat(world.describe(entity))
        .contains(
            entity.toString(), "Health", "42", "Stunned", "disabled", "Likes", target.toString())
        .doesNotContain("Velocity");
  }

  @Query
  interface Escort {
    ChildOfView parent();

    TargetingView targeting();
  }

  @Test
  void aCursorPrintsItsValueAndDoesNotThrowOnceStale() {
    HealthRef health = world.healthRef(unit(42));
    assertThat(health).hasToString("Health[points=42]");

    world.sync();

    assertThat(health.toString()).contains("Health", "after a sync point");
  }

  @Test
  void anEdgesViewPrintsItsTarget() {
    Entity leader = world.spawn();
    Entity escort = world.spawn();
    world.attach(escort, leader);
    world.addTargeting(escort, leader, 2);

    Escort edges = new EscortQuery(world).get(escort);

    assertThat(edges.parent()).hasToString("ChildOf to " + leader);
    assertThat(edges.targeting()).hasToString("Targeting[threat=2.0] to " + leader);
  }

  @Test
  void aDeadEntityIsDescribedWithoutThrowing() {
    Entity dead = deadEntity();

    assertThat(world.describe(dead)).contains(dead.toString()).containsAnyOf("dead", "not alive");
    assertThat(world.describe(Entity.NONE)).contains("Entity.NONE");
  }

  @Test
  void theWorldsDescriptionShowsSingletonsAndTablesAndIsNotASyncPoint() {
    world.setScore(77);
    world.spawnMany(123, BULLET);
    HealthRef ref = world.healthRef(pendingUnit(1));

    assertThat(world.describe()).contains("Score", "77", "Position", "Velocity", "123");
    assertThat(ref.points()).isOne();
  }

  @Test
  void tablesGiveComponentsRowsCapacityAndBytes() {
    world.spawnMany(1_000, BULLET);
    world.spawn(new Sprite(new Position(0, 0), new Material("oak")));
    world.sync();

    TableInfo bullets = tableWith("Velocity");
    assertThat(bullets.components()).containsExactly("Position", "Velocity");
    assertThat(bullets.rows()).isEqualTo(1_000).isLessThanOrEqualTo(bullets.capacity());
    assertThat(bullets.bytes()).isBetween(16L * bullets.capacity(), 40L * bullets.capacity());
    assertThat(tableWith("oak").rows()).isOne();
    assertThat(tableWith("oak").components()).containsExactly("Material", "Position");
    assertThat(tableWith("oak").sharedValues()).containsExactly("Material[name=oak]");
    assertThat(bullets.sharedValues()).isEmpty();
  }

  @Test
  void reservedRowsAreFilledWithoutReplacingTheArrays() {
    units(10);
    world.reserve(5_000, Unit.class);
    int[] before = living.batches().iterator().next().health().points();

    world.spawnMany(5_000, Unit.of(1));

    assertThat(living.batches().iterator().next().health().points()).isSameAs(before);
  }

  @Test
  void reserveMakesRoomForEachSharedValueInUse() {
    Stream.of("oak", "ash")
        .forEach(name -> world.spawn(new Sprite(new Position(0, 0), new Material(name))));
    world.reserve(500, Sprite.class);

    assertThat(Stream.of("oak", "ash")).allMatch(name -> tableWith(name).capacity() >= 501);
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, Integer.MAX_VALUE})
  void anImpossibleReservationIsRefused(int count) {
    unit(1);

    assertThatThrownBy(() -> world.reserve(count, Unit.class))
        .isInstanceOfAny(IllegalArgumentException.class, IllegalStateException.class);
    assertThat(allPoints()).containsExactly(1);
  }

  @Test
  void trimGivesBackUnusedRowsAndEmptyTablesAndChangesNothingElse() {
    world.spawnMany(1_000, BULLET);
    List<Entity> units = units(10_000);
    units.subList(10, 10_000).forEach(world::destroy);
    world.destroy(new MoverQuery(world));
    WorldDump before = WorldDump.of(world);

    world.trim();

    assertThat(tableBytes()).isLessThan(2_000);
    assertThat(world.tables()).noneMatch(table -> table.components().contains("Velocity"));
    assertThat(WorldDump.of(world)).isEqualTo(before);
    assertThat(units(10_000)).noneMatch(new HashSet<>(units)::contains);
  }

  @Test
  void edgesWorkAfterATrimWhetherOrNotAnyWereLeft() {
    List<Entity> units = units(200);
    Entity hub = units.get(0);
    for (int left : new int[] {5, 0, 5}) {
      units.forEach(unit -> world.addLikes(hub, unit, points(unit)));
      units.subList(left, 200).forEach(unit -> world.removeLikes(hub, unit));
      world.trim();

      assertThat(world.likesTargets(hub))
          .containsExactlyElementsOf(units.subList(0, left))
          .allMatch(unit -> world.getLikes(hub, unit).amount() == points(unit));
    }
  }

  @Test
  void theDescriptionOfAnEntityWithManyEdgesStaysShort() {
    Entity parent = world.spawn();
    units(1_000).forEach(child -> world.attach(child, parent));

    assertThat(world.describe(parent)).hasSizeLessThan(2_000).endsWith("more");
  }

  private TableInfo tableWith(String text) {
    return world.tables().stream()
        .filter(table -> table.toString().contains(text))
        .findFirst()
        .orElseThrow();
  }
}
