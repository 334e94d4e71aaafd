package dev.colonnade.tests.growth;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.EntityQuery;
import dev.colonnade.Query;
import dev.colonnade.Schema;
import dev.colonnade.Transient;
import dev.colonnade.tests.fixture.Dazed;
import dev.colonnade.tests.fixture.DazedQuery;
import dev.colonnade.tests.fixture.Drawn;
import dev.colonnade.tests.fixture.DrawnQuery;
import dev.colonnade.tests.fixture.Living;
import dev.colonnade.tests.fixture.LivingQuery;
import dev.colonnade.tests.fixture.Material;
import dev.colonnade.tests.fixture.Sprite;
import dev.colonnade.tests.fixture.Stunned;
import dev.colonnade.tests.fixture.Thawed;
import dev.colonnade.tests.fixture.ThawedQuery;
import dev.colonnade.tests.fixture.WorldFixture;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Loops that ask a query after every change. At their size, one that went through all pending
 * changes or all tables each time would not end.
 */
class AskingBetweenChangesTest extends WorldFixture {
  private static final int MANY = 400_000;
  private static final int MANY_TABLES = 100_000;

  @Component(shared = true)
  record Cell(long key, int x, int y) {}

  @Component(shared = true)
  record Region(long key, @Transient String note) {}

  @Component(shared = true)
  record Sign(String text) {}

  @Schema({Cell.class, Region.class, Sign.class})
  interface Grid {}

  @Query
  interface Placed {
    Entity entity();

    Cell cell();
  }

  private final DazedQuery dazed = new DazedQuery(world);
  private final ThawedQuery thawed = new ThawedQuery(world);
  private final GridWorld grid = GridWorld.create();
  private final PlacedQuery placed = new PlacedQuery(grid);

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
  void theAnswersAreAlwaysThoseOfAWalk(int seed) {
    Random random = new Random(seed);
    DrawnQuery drawn = new DrawnQuery(world);
    List<Entity> all = new ArrayList<>(units(150));
    for (int step = 0; step < 4000; step++) {
      // The first match is changed often, as in a loop that takes work from a queue.
      Entity front = firstOf(random.nextBoolean() ? dazed.entities() : thawed.entities());
      boolean takesFront = random.nextInt(3) == 0 && !front.equals(Entity.NONE);
      change(takesFront ? front : all.get(random.nextInt(all.size())), all, random);
      if (random.nextInt(seed) == 0) {
        assertAgree(dazed, dazed.first(), Dazed::entity, all);
        assertAgree(thawed, thawed.first(), Thawed::entity, all);
        assertAgree(drawn, drawn.first(), Drawn::entity, all);
      }
      if (random.nextInt(100 * seed) == 0) {
        world.sync();
      }
    }
  }

  @Test
  void destroyingTheFirstUntilThereIsNone() {
    units(MANY);
    int taken = 0;
    for (Living first; (first = living.first()) != null; taken++) {
      assertThat(living.count()).isEqualTo(MANY - taken);
      world.destroy(first.entity());
    }
    assertThat(taken).isEqualTo(MANY);
  }

  @Test
  void doingSoThroughANewQueryEachTime() {
    units(MANY);
    for (Living first; (first = new LivingQuery(world).first()) != null; ) {
      world.destroy(first.entity());
    }
    assertThat(world.entityCount()).isZero();
  }

  @Test
  void disablingTheFirstWhileAnEarlierOneKeepsComingBack() {
    List<Entity> units = units(MANY);
    world.add(living, new Stunned(1));
    for (int i = 0; i < MANY; i++) {
      assertThat(dazed.first().entity()).isEqualTo(units.get(i));
      world.setStunnedEnabled(units.get(i), false);
      world.setStunnedEnabled(units.get(0), true);
      assertThat(dazed.first().entity()).isEqualTo(units.get(0));
      world.setStunnedEnabled(units.get(0), false);
      assertThat(dazed.count()).isEqualTo(MANY - i - 1);
    }
  }

  @Test
  void takingJobsThatWereAllGivenTheirComponentSinceTheLastSyncPoint() {
    List<Entity> units = units(MANY);
    units.forEach(unit -> world.addStunned(unit, 1));
    for (Entity unit : units) {
      assertThat(dazed.iterator().next().entity()).isEqualTo(unit);
      world.removeStunned(dazed.first().entity());
    }
    assertThat(dazed.isEmpty()).isTrue();
  }

  @Test
  void walkingASmallQueryForEachRowThatALargeWalkChanges() {
    Entity boss = units(MANY).get(MANY / 2);
    world.addStunned(boss, 0);
    for (Thawed each : thawed) {
      for (Dazed it : dazed) {
        it.stunned().ticks(it.stunned().ticks() + dazed.count());
      }
      world.addFrozen(each.entity());
    }
    assertThat(world.getStunned(boss).ticks()).isEqualTo(MANY);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void askingForTheFirstAsSharedValuesComeAndGo(boolean syncing) {
    Runnable between = syncing ? grid::sync : () -> {};
    for (int i = 0; i < MANY_TABLES; i++) {
      grid.addCell(grid.spawn(), i, 0, 0);
      between.run();
      assertThat(placed.first().cell().key()).isZero();
    }
    for (int i = 0; i < MANY_TABLES; i++) {
      assertThat(placed.first().cell().key()).isEqualTo(i);
      grid.destroy(placed.first().entity());
      between.run();
    }
    assertThat(placed.isEmpty()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"numbers", "partly transient", "text"})
  @Tag("exhaustive")
  void sharedValuesThatDifferInAPatternAreAsQuickToFindAndSaveAsAny(String kind)
      throws IOException {
    for (int i = 0; i < MANY_TABLES; i++) {
      // All of a kind have the same hash by Java's usual formulas.
      long packed = (long) i << 32 | i;
      String bits = Integer.toBinaryString(i | 1 << 20);
      switch (kind) {
        case "numbers" -> grid.addCell(grid.spawn(), packed, i, -31 * i);
        case "text" -> grid.addSign(grid.spawn(), bits.replace("0", "Aa").replace("1", "BB"));
        default -> grid.addRegion(grid.spawn(), packed, "");
      }
    }
    ByteArrayOutputStream save = new ByteArrayOutputStream();
    grid.save(save);
    grid.load(new ByteArrayInputStream(save.toByteArray()));

    assertThat(grid.tables().stream().filter(table -> table.rows() == 1)).hasSize(MANY_TABLES);
  }

  private void change(Entity entity, List<Entity> all, Random random) {
    if (!world.isAlive(entity)) {
      all.set(all.indexOf(entity), pendingUnit(0));
      return;
    }
    switch (random.nextInt(9)) {
      case 0 -> world.destroy(entity);
      case 1 -> world.addFrozen(entity);
      case 2 -> world.removeFrozen(entity);
      case 3 -> world.addStunned(entity, 1);
      case 4 -> world.removeStunned(entity);
      case 5 -> world.addMaterial(entity, "m" + random.nextInt(5));
      case 6 -> world.removeMaterial(entity);
      case 7 ->
          all.add(
              world.spawn(new Sprite(BULLET.position(), new Material("m" + random.nextInt(9)))));
      default -> {
        if (world.hasStunned(entity)) {
          world.setStunnedEnabled(entity, !world.isStunnedEnabled(entity));
        }
      }
    }
  }

  private static <T> void assertAgree(
      EntityQuery query, T first, Function<T, Entity> handle, List<Entity> all) {
    EntityList walked = query.entities();
    assertThat(first == null ? Entity.NONE : handle.apply(first)).isEqualTo(firstOf(walked));
    assertThat(query.isEmpty()).isEqualTo(walked.isEmpty());
    assertThat(query.count())
        .isEqualTo(walked.size())
        .isEqualTo(all.stream().filter(query::contains).count());
  }

  private static Entity firstOf(EntityList entities) {
    return entities.isEmpty() ? Entity.NONE : entities.get(0);
  }
}
