package dev.colonnade.tests.schemas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.Bundle;
import dev.colonnade.Component;
import dev.colonnade.ComponentType;
import dev.colonnade.Entity;
import dev.colonnade.ForEach;
import dev.colonnade.Relation;
import dev.colonnade.Schedule;
import dev.colonnade.Schema;
import dev.colonnade.tests.fixture.DazedQuery;
import dev.colonnade.tests.fixture.Game;
import dev.colonnade.tests.fixture.GameWorld;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.Likes;
import dev.colonnade.tests.fixture.Route;
import dev.colonnade.tests.fixture.Tasks;
import dev.colonnade.tests.fixture.ThawedQuery;
import dev.colonnade.tests.fixture.Unit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The shared fixture plays a library, whose types get other ids in the application's world. */
class IncludedSchemasTest {
  @Component
  record Armor(int plates) {}

  @Relation
  record Allied() {}

  @Bundle
  record Knight(Armor armor, Unit unit) {}

  @Schema({Armor.class, Health.class})
  interface Combat {}

  @Schema({Game.class, Combat.class, Knight.class, Allied.class})
  interface App {}

  static final class Smith {
    @ForEach
    static void mend(ArmorRef armor, Health health) {
      armor.plates(armor.plates() + health.points());
    }
  }

  private final AppWorld world = AppWorld.create();

  @ParameterizedTest
  @EnumSource
  void aLibrarysHelpersWorkOnTheApplicationsWorld(Route route) {
    Entity knight = world.spawn(new Knight(new Armor(1), Unit.of(2)));

    route.change(
        world,
        x -> {
          x.addLikes(knight, x.spawn(Unit.of(3)), 4);
          x.addFrozen(knight);
        });

    Entity friend = new ThawedQuery(world).entities().get(0);
    assertThat(world.getHealth(friend)).isEqualTo(new Health(3));
    assertThat(world.getLikes(knight, friend)).isEqualTo(new Likes(4));
    assertThat(world.alliedTargets(knight)).isEmpty();
    assertThat(world.getArmor(knight)).isEqualTo(new Armor(1));
  }

  @Test
  void systemsOfTheLibraryAndTheApplicationShareASchedule() {
    Entity knight = world.spawn(new Knight(new Armor(1), Unit.of(2)));
    try (Schedule schedule =
        Schedule.of(
            world,
            Tasks.forEachTakingTheWorld((entity, health, game) -> game.setHealth(entity, 10)),
            SmithSystems.mend())) {
      schedule.tick(1);
    }

    assertThat(world.getArmor(knight)).isEqualTo(new Armor(11));
  }

  @Test
  void aComponentIncludedTwiceIsOneComponent() {
    CombatWorld combat = world;
    GameWorld game = world;
    Entity entity = combat.commands().spawn();
    combat.commands().addHealth(entity, 5);
    game.apply();

    assertThat(game.getHealth(entity)).isEqualTo(new Health(5));
    assertThat(world.componentTypes()).map(ComponentType::name).doesNotHaveDuplicates();
  }

  @Test
  void whatASchemaDoesNotListIsRefusedByName() {
    GameWorld game = GameWorld.create();
    CombatWorld combat = CombatWorld.create();
    ComponentType<?> armor = combat.componentTypes().get(0);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> Schedule.of(game, SmithSystems.mend()))
        .withMessageContainingAll("Smith.mend", "Armor", "@Schema");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new DazedQuery(combat))
        .withMessageContainingAll("Stunned", "@Schema");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> game.remove(game.spawn(), armor))
        .withMessageContainingAll("Armor", "@Schema");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> game.reserve(1, Knight.class))
        .withMessageContainingAll("Knight", "@Schema");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Schedule.of(combat, Tasks.running(() -> {})))
        .withMessageContaining("GameCommands");
  }
}
