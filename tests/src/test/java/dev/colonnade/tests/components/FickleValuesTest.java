package dev.colonnade.tests.components;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.colonnade.Entity;
import dev.colonnade.EntityList;
import dev.colonnade.tests.components.SharedValuesTest.Style;
import dev.colonnade.tests.components.SharedValuesTest.Styling;
import dev.colonnade.tests.fixture.DazedQuery;
import dev.colonnade.tests.fixture.Frozen;
import dev.colonnade.tests.fixture.Health;
import dev.colonnade.tests.fixture.LivingQuery;
import dev.colonnade.tests.fixture.Unit;
import org.junit.jupiter.api.Test;

/** A shared value whose {@code hashCode} works for a while, and then fails within a change. */
class FickleValuesTest {
  private static final class Fickle {
    private final Runnable failure;
    private int hashesLeft;

    Fickle(int hashes, Runnable failure) {
      hashesLeft = hashes;
      this.failure = failure;
    }

    @Override
    public boolean equals(Object other) {
      return other == this;
    }

    @Override
    public int hashCode() {
      if (hashesLeft-- <= 0) {
        failure.run();
      }
      return 1;
    }
  }

  private final StyledWorld world = StyledWorld.create();
  private final Entity unit = world.spawn(Unit.of(1));

  @Test
  void aStackThatOverflowsWithHalfABundleAddedDamagesTheWorld() {
    Styling styling = styling(new Fickle(1, FickleValuesTest::overflow));

    assertThat(catchThrowable(() -> world.add(unit, styling)))
        .isInstanceOf(StackOverflowError.class);

    assertThatIllegalStateException()
        .isThrownBy(world::entityCount)
        .withMessageContaining("StackOverflowError");
  }

  @Test
  void aQueryWideAddThatIsRefusedHalfwayLeavesItsTablesOutOfTheNextChange() {
    Entity dazed = world.spawn();
    world.addStunned(dazed, 1);
    world.addVisible(world.spawn(Unit.of(2)));
    world
        .commands()
        .add(new LivingQuery(world), new Style(new Fickle(2, FickleValuesTest::refuse)));
    world.commands().add(new DazedQuery(world), new Frozen());

    assertThatIllegalArgumentException().isThrownBy(world::apply);

    assertThat(world.hasFrozen(dazed)).isTrue();
    assertThat(new LivingQuery(world).entities())
        .hasSize(2)
        .noneMatch(world::hasFrozen)
        .noneMatch(world::hasStyle);
  }

  @Test
  void theSlotsOfASkippedSpawnAreUsedAgainAndNoOthers() {
    EntityList skipped = new EntityList();
    world.commands().addFrozen(unit);
    world.commands().spawnMany(3, styling(new Fickle(0, FickleValuesTest::refuse)), skipped);
    assertThatIllegalArgumentException().isThrownBy(world::apply);

    EntityList later = new EntityList();
    world.spawnMany(100, Unit.of(2), later);

    assertThat(later)
        .doesNotContainAnyElementsOf(skipped)
        .extracting(Entity::index)
        .doesNotHaveDuplicates()
        .doesNotContain(unit.index())
        .contains(skipped.get(0).index(), skipped.get(1).index(), skipped.get(2).index());
  }

  private static Styling styling(Object key) {
    return new Styling(new Health(2), new Style(key));
  }

  private static void overflow() {
    throw new StackOverflowError();
  }

  private static void refuse() {
    throw new UnsupportedOperationException();
  }
}
