package dev.colonnade.tests.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.tests.fixture.Cargo;
import dev.colonnade.tests.fixture.Crate;
import dev.colonnade.tests.fixture.GameCommands;
import dev.colonnade.tests.fixture.Garbage;
import dev.colonnade.tests.fixture.Unit;
import dev.colonnade.tests.fixture.WorldFixture;
import java.lang.ref.WeakReference;
import org.junit.jupiter.api.Test;

/** A buffer learns that it is void at its next command, which must be kept whole. */
class VoidedBuffersTest extends WorldFixture {
  @Test
  void theFirstCommandAfterAClearKeepsItsOwnValues() {
    GameCommands buffer = world.createLocalCommands();
    for (int voided = 1; voided <= 20; voided++) {
      for (int i = 0; i < voided; i++) {
        buffer.spawn(Unit.of(-1));
      }
      world.clear();

      buffer.spawn(Unit.of(voided));
      world.apply(buffer);

      assertThat(allPoints()).containsExactly(voided);
    }
  }

  @Test
  void voidedValuesAreLetGo() {
    GameCommands buffer = world.createLocalCommands();
    buffer.spawn(new Crate(new Cargo("first")));
    WeakReference<Object> content =
        Garbage.lend(new Object(), object -> buffer.spawn(new Crate(new Cargo(object))));
    world.clear();

    buffer.spawn();

    Garbage.assertCollected(content, buffer, world);
  }

  @Test
  void aQueryWideCommandAfterAClearIsKept() {
    GameCommands buffer = world.createLocalCommands();
    buffer.spawn();
    world.clear();
    Entity unit = unit(1);

    buffer.destroy(living);
    world.apply(buffer);

    assertThat(world.isAlive(unit)).isFalse();
  }

  @Test
  void aRejectionAfterAClearIsCountedAndLogged() {
    GameCommands buffer = world.createLocalCommands(10);
    buffer.spawn();
    world.clear();

    buffer.spawnMany(-1, BULLET);
    buffer.spawn();

    assertThat(buffer.stats().rejectedCount()).isEqualTo(1);
    assertThat(lossLog.messages()).singleElement().asString().contains("impossible");
  }
}
