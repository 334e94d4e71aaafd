package dev.colonnade.tests.dynamic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.Checkpoint;
import dev.colonnade.Entity;
import org.junit.jupiter.api.Test;

class CheckpointReadsTest extends ZooFixture {
  @Test
  void valuesTagsAndSharedValuesAreAsTheyWereAfterTheirTablesHaveGoneAndComeBack() {
    world.addVigour(keeper, 1);
    world.addPen(keeper, 4);
    world.addVigour(lion, 2);
    world.addPen(lion, 5);
    world.addAsleep(lion);
    world.setAsleepEnabled(lion, false);
    world.setWeather(-3);
    Checkpoint then = world.checkpoint();

    world.clear();
    world.trim();
    world.addBadge(world.spawn(), 9);
    world.setWeather(30);
    world.sync();
    assertTheLionSleptInPenFive(then);

    world.restore(then);
    world.setVigour(lion, 50);
    world.addPen(lion, 6);
    world.sync();
    assertTheLionSleptInPenFive(then);
  }

  @Test
  void anEntityThatWasDeadUnbornOrWithoutTheComponentGivesNull() {
    world.addVigour(lion, 2);
    world.addVigour(keeper, 3);
    Checkpoint before = world.checkpoint();
    world.destroy(lion);
    world.sync();
    Entity heir = world.spawn();
    world.addVigour(heir, 4);
    Checkpoint after = world.checkpoint();

    assertThat(heir.index()).isEqualTo(lion.index());
    assertThat(door.get(before, heir, type("Vigour"))).isNull();
    assertThat(door.get(after, lion, type("Vigour"))).isNull();
    assertThat(door.get(after, heir, type("Vigour"))).isEqualTo(value("Vigour", "points", 4));
    assertThat(door.get(after, heir, type("Asleep"))).isNull();
    assertThat(door.get(after, heir, type("Pen"))).isNull();
    assertThat(door.get(after, Entity.NONE, type("Vigour"))).isNull();
    assertThat(door.get(after, new Entity(-1), type("Vigour"))).isNull();
  }

  @Test
  void aRefilledCheckpointGivesItsLatestValues() {
    world.addPen(lion, 1);
    world.addPen(keeper, 2);
    Checkpoint checkpoint = world.checkpoint();

    for (int pen = 3; pen < 8; pen++) {
      world.addPen(lion, pen);
      world.checkpointInto(checkpoint);

      assertThat(door.get(checkpoint, lion, type("Pen"))).isEqualTo(value("Pen", "number", pen));
      assertThat(door.get(checkpoint, keeper, type("Pen"))).isEqualTo(value("Pen", "number", 2));
    }
  }

  @Test
  void anotherWorldsCheckpointAndATypeOfTheWrongKindAreRefused() {
    Checkpoint foreign = ZooWorld.create().checkpoint();
    Checkpoint own = world.checkpoint();

    assertThatIllegalArgumentException()
        .isThrownBy(() -> door.get(foreign, lion, type("Vigour")))
        .withMessageContaining("another world");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> door.getSingleton(foreign, type("Weather")))
        .withMessageContaining("another world");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> door.get(own, lion, type("Feeds")))
        .withMessageContaining("Feeds");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> door.getSingleton(own, type("Vigour")))
        .withMessageContaining("Vigour");
  }

  private void assertTheLionSleptInPenFive(Checkpoint then) {
    assertThat(door.get(then, lion, type("Vigour"))).isEqualTo(value("Vigour", "points", 2));
    assertThat(door.get(then, lion, type("Pen"))).isEqualTo(value("Pen", "number", 5));
    assertThat(door.get(then, lion, type("Asleep"))).isEqualTo(value("Asleep"));
    assertThat(door.get(then, keeper, type("Pen"))).isEqualTo(value("Pen", "number", 4));
    assertThat(door.getSingleton(then, type("Weather"))).isEqualTo(value("Weather", "degrees", -3));
  }
}
