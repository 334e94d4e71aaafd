package dev.colonnade.tests.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.Frozen;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.Material;
import dev.colonnade.tests.fixture.Position;
import dev.colonnade.tests.fixture.Sprite;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.WorldFixture;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FirstLossTest extends WorldFixture {
  enum Command {
    SPAWN,
    SPAWN_SHARING,
    SPAWN_MANY,
    INSTANTIATE,
    DESTROY,
    ADD,
    ADD_BUNDLE,
    REMOVE,
    DISABLE,
    LINK,
    UNLINK,
    ADD_TO_QUERY,
    REMOVE_FROM_QUERY,
    DESTROY_QUERY
  }

  @ParameterizedTest
  @EnumSource
  void aCommandOfAnyKindThatIsDroppedIsLoggedAtOnce(Command command) {
    Entity unit = unit(1);
    Entity other = unit(2);
    GameCommands full = world.createCommands(0);

    switch (command) {
      case SPAWN -> full.spawn(BULLET);
      case SPAWN_SHARING -> full.spawn(new Sprite(new Position(0, 0), new Material("oak")));
      case SPAWN_MANY -> full.spawnMany(2, BULLET);
      case INSTANTIATE -> full.instantiate(world.capture(unit));
      case DESTROY -> full.destroy(unit);
      case ADD -> full.addFrozen(unit);
      case ADD_BUNDLE -> full.add(unit, Unit.of(3));
      case REMOVE -> full.removeHealth(unit);
      case DISABLE -> full.setStunnedEnabled(unit, false);
      case LINK -> full.addLikes(unit, other, 1);
      case UNLINK -> full.removeLikes(unit, other);
      case ADD_TO_QUERY -> full.add(living, new Frozen());
      case REMOVE_FROM_QUERY -> full.removeHealth(living);
      case DESTROY_QUERY -> full.destroy(living);
    }

    assertThat(lossLog.messages()).singleElement().asString().contains("budget of 0");
  }
}
