package dev.colonnade.tests.relations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.tests.fixture.WorldFixture;
import org.junit.jupiter.api.Test;

class ReusedListsTest extends WorldFixture {
  @Test
  void aListThatIsPassedAgainHoldsOnlyTheLatestAnswer() {
    Entity parent = unit(1);
    Entity child = unit(2);
    world.attach(child, parent);
    EntityList list = world.descendantsOf(parent);

    assertThat(listOf(world.ancestorsOf(child, list))).containsExactly(parent);
    assertThat(listOf(world.descendantsOf(parent, list))).containsExactly(child);
  }
}
