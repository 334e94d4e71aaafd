package dev.colonnade.tests.components;

import static dev.colonnade.tests.fixture.HookLog.replaced;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.colonnade.Bundle;
import dev.colonnade.Component;
import dev.colonnade.Entity;
import dev.colonnade.Schema;
import dev.colonnade.tests.fixture.DrawnQuery;
import dev.colonnade.tests.fixture.Game;
import dev.colonnade.tests.fixture.Garbage;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.HookLog;
import dev.colonnade.tests.fixture.Material;
import dev.colonnade.tests.fixture.Position;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.Sprite;
import dev.colonnade.tests.fixture.WorldFixture;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SharedValuesTest extends WorldFixture {
  @Component(shared = true)
  record Style(Object key) {}

  @Bundle
  record Styling(Health health, Style style) {}

  @Schema({Game.class, Styling.class})
  interface Styled {}

  private final DrawnQuery drawn = new DrawnQuery(world);

  @ParameterizedTest
  @EnumSource
  void batchesComeGroupedByEqualValues(Route route) {
    route.change(
        world,
        x -> {
          for (int i = 0; i < 30; i++) {
            x.spawn(sprite("wood" + i % 3));
          }
        });

    assertThat(batchSizes()).containsExactlyInAnyOrder("wood0=10", "wood1=10", "wood2=10");
  }

  @Test
  void valuesWithEqualHashCodesGetTablesOfTheirOwn() {
    assertThat(new Material("Aa")).hasSameHashCodeAs(new Material("BB"));
    world.spawn(sprite("Aa"));
    world.spawn(sprite("BB"));

    assertThat(batchSizes()).containsExactlyInAnyOrder("Aa=1", "BB=1");
  }

  @ParameterizedTest
  @EnumSource
  void addMovesOneEntityToAnotherValueAsAReplacement(Route route) {
    Entity changed = world.spawn(sprite("oak"));
    world.spawn(sprite("oak"));
    world.sync();
    List<HookLog.Event> log = HookLog.of(world);

    route.change(world, x -> x.addMaterial(changed, "ash"));

    assertThat(world.getMaterial(changed)).isEqualTo(new Material("ash"));
    assertThat(batchSizes()).containsExactlyInAnyOrder("oak=1", "ash=1");
    assertThat(log).containsExactly(replaced(changed, new Material("oak"), new Material("ash")));
  }

  @Test
  void aWalkReadsAValueWhoseRowHasNotMovedYet() {
    Entity changed = world.spawn(sprite("oak"));
    Entity unchanged = world.spawn(sprite("oak"));
    world.sync();
    world.addMaterial(changed, "ash");

    assertThat(collect(drawn, row -> tuple(row.entity(), row.material().name())))
        .containsExactlyInAnyOrder(tuple(changed, "ash"), tuple(unchanged, "oak"));
  }

  @ParameterizedTest
  @EnumSource
  void aQueryWideAddMergesTheGroupsAndARemoveEndsThem(Route route) {
    Stream.of("oak", "ash", "elm").forEach(name -> world.spawnMany(2, sprite(name)));

    route.change(world, x -> x.add(drawn, new Material("ash")));
    assertThat(batchSizes()).containsExactly("ash=6");

    route.change(world, x -> x.removeMaterial(drawn));
    assertThat(world.tables()).noneMatch(table -> table.toString().contains("Material"));
    assertThat(world.entityCount()).isEqualTo(6);
  }

  @ParameterizedTest
  @EnumSource(names = {"WORLD", "DEFAULT_BUFFER", "SYSTEM"})
  void aNewValueEveryTickDoesNotGrowTheWorld(Route route) {
    Entity entity = world.spawn(sprite("first"));
    IntConsumer tick =
        number -> {
          route.change(
              world,
              x -> {
                x.addMaterial(entity, "passing" + number);
                x.addMaterial(entity, "tick" + number);
              });
          assertThat(batchSizes()).containsExactly("tick" + number + "=1");
        };
    IntStream.range(0, 10).forEach(tick);
    int tables = world.tables().size();
    long bytes = tableBytes();

    IntStream.range(10, 500).forEach(tick);

    assertThat(world.tables()).hasSize(tables);
    assertThat(tableBytes()).isEqualTo(bytes);
  }

  @Test
  void aValueThatNoEntityHasAnyMoreCanBeCollected() {
    Entity entity = world.spawn(sprite("first"));
    WeakReference<String> name =
        Garbage.lend("oak".repeat(2), used -> world.addMaterial(entity, used));
    assertThat(drawn.count()).isOne();
    world.sync();
    assertThat(drawn.count()).isOne();

    world.addMaterial(entity, "ash");
    world.sync();
    assertThat(drawn.count()).isOne();

    Garbage.assertCollected(name, world, drawn);
  }

  @Test
  void aFreedValueCanBeUsedAgain() {
    Entity entity = world.spawn(sprite("oak"));
    for (String name : List.of("ash", "oak", "ash", "oak")) {
      world.sync();
      world.addMaterial(entity, name);
      world.spawn(sprite("elm"));
    }

    assertThat(batchSizes()).containsExactlyInAnyOrder("oak=1", "elm=4");
  }

  @Test
  void batchesOfOneValueAreAdjacentAcrossArchetypesAndOtherSharedValues() {
    StyledWorld styled = StyledWorld.create();
    for (int i = 0; i < 12; i++) {
      Entity entity = styled.spawn(sprite("wood" + i % 2));
      styled.addStyle(entity, Integer.valueOf(i % 3));
      if (i >= 6) {
        styled.addFrozen(entity);
      }
    }

    List<String> names =
        collect(new DrawnQuery(styled).batches(), batch -> batch.material().name());

    assertThat(names).hasSize(12).isSorted();
  }

  private static Sprite sprite(String material) {
    return new Sprite(new Position(0, 0), new Material(material));
  }

  @Test
  void aWalkGoesBySharedValueFirstOnlyIfItsQueryReadsThatValue() {
    List<Entity> units = units(4);
    for (int i = 0; i < 4; i++) {
      world.addMaterial(units.get(i), i % 2 == 0 ? "oak" : "ash");
    }
    world.addVelocity(units.get(2), 0, 0);
    world.addVelocity(units.get(3), 0, 0);
    world.sync();

    assertThat(allPoints()).containsExactly(0, 1, 2, 3);
    assertThat(collect(new DrawnQuery(world), row -> points(row.entity())))
        .containsExactly(0, 2, 1, 3);
  }

  private List<String> batchSizes() {
    return collect(drawn.batches(), batch -> batch.material().name() + "=" + batch.size());
  }
}
