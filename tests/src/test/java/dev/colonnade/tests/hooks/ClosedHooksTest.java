package dev.colonnade.tests.hooks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.tests.fixture.BattleFixture;
import dev.colonnade.tests.fixture.Weight;
import org.junit.jupiter.api.Test;

class ClosedHooksTest extends BattleFixture {
  @Test
  void queryHooksThatComeAndGoTakeNoMoreMemory() {
    living.onExit((entity, row) -> {});
    living.onEnter((entity, row) -> {}).close();
    long before = Weight.of(world);

    for (int i = 0; i < 100; i++) {
      living.onEnter((entity, row) -> {}).close();
    }

    assertThat(Weight.of(world)).isEqualTo(before);
  }
}
