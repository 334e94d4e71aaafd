package dev.colonnade.tests.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Bundle;
import dev.colonnade.Entity;
import dev.colonnade.Query;
import dev.colonnade.Schema;
import dev.colonnade.tests.fixture.Bullet;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.Material;
import dev.colonnade.tests.fixture.Position;
import dev.colonnade.tests.fixture.Sprite;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Spawns of several bundles wait in several queues, which must not disturb their order. */
class MixedSpawnsTest {
  /** Has the components of {@link Unit}, the other way round. */
  @Bundle
  record Recruit(Health health, Position position) {}

  @Schema({Unit.class, Recruit.class, Bullet.class, Sprite.class})
  interface Camp {}

  @Query
  interface Soldier {
    Entity entity();

    Health health();
  }

  private final CampWorld world = CampWorld.create();

  static Stream<Named<Function<CampWorld, CampChanges>>> routes() {
    return Stream.of(
        Named.of("world", world -> world),
        Named.of("default buffer", CampWorld::commands),
        Named.of("local buffer", CampWorld::createLocalCommands));
  }

  @ParameterizedTest
  @MethodSource("routes")
  void eachKeepsItsValuesItsTurnInItsTableAndItsTurnAtAHook(
      Function<CampWorld, CampChanges> route) {
    CampChanges changes = route.apply(world);
    List<Entity> heard = new ArrayList<>();
    world.onAddPosition(
        (entity, position) -> {
          assertThat(position.x()).isEqualTo(heard.size());
          heard.add(entity);
        });
    Random random = new Random(1);
    List<Entity> spawned = new ArrayList<>();
    for (int i = 0; i < 500; i++) {
      Position at = new Position(i, 0);
      spawned.add(
          switch (random.nextInt(10)) {
            case 0, 1, 2 -> changes.spawn(new Unit(at, new Health(i)));
            case 3, 4, 5 -> changes.spawn(new Recruit(new Health(i), at));
            case 6 -> changes.spawn(new Sprite(at, new Material("wood")));
            default -> changes.spawn(new Bullet(at, new Velocity(0, i)));
          });
    }

    if (changes instanceof CampCommands commands) {
      world.apply(commands);
    }
    world.sync();

    assertThat(heard).isEqualTo(spawned);
    assertThat(spawned).allMatch(each -> world.getPosition(each).x() == spawned.indexOf(each));
    assertThat(new SoldierQuery(world).entities())
        .containsExactlyElementsOf(spawned.stream().filter(world::hasHealth).toList())
        .allMatch(each -> world.getHealth(each).points() == spawned.indexOf(each));
  }
}
