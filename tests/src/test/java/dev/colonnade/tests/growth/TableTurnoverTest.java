package dev.colonnade.tests.growth;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.Schedule;
import dev.colonnade.tests.fixture.DrawnQuery;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.Material;
import dev.colonnade.tests.fixture.Sprite;
import dev.colonnade.tests.fixture.Weight;
import dev.colonnade.tests.fixture.WorldFixture;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tables that come and go leave nothing behind, in the world or in its queries. */
class TableTurnoverTest extends WorldFixture {
  private final DrawnQuery drawn = new DrawnQuery(world);
  private int materials;

  enum BetweenTicks {
    NOTHING,
    TRIM,
    ROLLBACK
  }

  @ParameterizedTest
  @EnumSource
  void aNewSharedValueInEachTickNeverMakesTheWorldHeavier(BetweenTicks between) {
    sprite();
    replaceSprite(20, between);
    long early = Weight.of(world);

    replaceSprite(500, between);

    assertThat(Weight.of(world)).isLessThan(early + 500);
  }

  @Test
  void aQueryInUseLetsGoOfTheTablesThatHaveBeenFreed() {
    sprite();
    world.sync();
    assertThat(drawn.count()).isOne();
    long before = Weight.of(drawn);
    List<Entity> passing = Stream.generate(this::sprite).limit(200).toList();
    world.sync();
    assertThat(drawn.count()).isEqualTo(201);
    long grown = Weight.of(drawn) - before;

    passing.forEach(world::destroy);
    world.sync();

    assertThat(drawn.count()).isOne();
    assertThat(Weight.of(drawn) - before).isLessThan(grown / 4);
  }

  @Test
  void aSharedValueThatAnEntityOnlyPassedThroughKeepsNoPlaceInTheOrder() {
    Entity sprite = sprite();

    world.addMaterial(sprite, "passing");
    world.addMaterial(sprite, "lasting");
    world.sync();
    world.addMaterial(sprite(), "passing");
    world.sync();

    assertThat(collect(drawn, row -> row.material().name())).containsExactly("lasting", "passing");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void overAThousandEmptyTablesWaitOnlySixteenSyncPoints(boolean idleTicks) {
    TagChurn churn = new TagChurn();
    churn.run(25);
    try (Schedule schedule = Schedule.of(churn.world)) {
      Runnable pass = idleTicks ? () -> schedule.tick(1) : churn.world::sync;
      churn.world.clear();
      pass.run();
      assertThat(churn.world.tables()).hasSizeGreaterThan(1_200);

      for (int i = 0; i < 16; i++) {
        pass.run();
      }

      assertThat(churn.world.tables()).hasSizeBetween(1_000, 1_100);
    }
  }

  @Test
  void aLoadKeepsNothingOfTheOrderInWhichItsWorldHadTheSameValues() throws IOException {
    GameWorld saved = GameWorld.create();
    saved.spawn(new Sprite(BULLET.position(), new Material("second")));
    saved.spawn(new Sprite(BULLET.position(), new Material("first")));
    ByteArrayOutputStream save = new ByteArrayOutputStream();
    saved.save(save);
    world.addMaterial(sprite(), "first");
    world.addMaterial(sprite(), "second");

    world.load(new ByteArrayInputStream(save.toByteArray()));

    assertThat(collect(drawn, row -> row.material().name())).containsExactly("second", "first");
  }

  /**
   * The newer sprite comes before the older goes, so that there is always a gap among the tables.
   */
  private void replaceSprite(int ticks, BetweenTicks between) {
    for (int tick = 0; tick < ticks; tick++) {
      Entity older = drawn.first().entity();
      sprite();
      world.destroy(older);
      world.sync();
      switch (between) {
        case NOTHING -> {}
        case TRIM -> world.trim();
        case ROLLBACK -> world.restore(world.checkpoint());
      }
    }
  }

  private Entity sprite() {
    return world.spawn(new Sprite(BULLET.position(), new Material("m" + materials++)));
  }
}
